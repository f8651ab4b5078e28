<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AcceptedAnswer</name>
    <message>
        <source>Answer by %1</source>
        <translation>%1 的回答</translation>
    </message>
    <message>
        <source>Go to the reply</source>
        <translation>前往该回复</translation>
    </message>
</context>
<context>
    <name>AccountFields</name>
    <message>
        <source>Handle</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Choose a password for @%1</source>
        <translation>为 @%1 设置密码</translation>
    </message>
    <message>
        <source>Password of @%1</source>
        <translation>@%1 的密码</translation>
    </message>
    <message>
        <source>At least 8 characters. You need it to add another device.</source>
        <translation>至少 8 个字符。添加其他设备时需要用到。</translation>
    </message>
    <message>
        <source>Join as a new member instead</source>
        <translation>改为以新成员身份加入</translation>
    </message>
    <message>
        <source>I already have an account here</source>
        <translation>我在这里已有密码</translation>
    </message>
    <message>
        <source>If you have forgotten it, ask the admin for a link that resets it.</source>
        <translation>如果忘记了密码，请向管理员索要重置链接。</translation>
    </message>
</context>
<context>
    <name>AccountSettings</name>
    <message>
        <source>Devices signed in as @%1</source>
        <translation>以 @%1 身份登录的设备</translation>
    </message>
    <message>
        <source>A device</source>
        <translation>某台设备</translation>
    </message>
    <message>
        <source>Signed in %1</source>
        <translation>登录于 %1</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Change password…</source>
        <translation>更改密码…</translation>
    </message>
    <message>
        <source>Delete my account…</source>
        <translation>删除我的账号…</translation>
    </message>
    <message>
        <source>Delete your account?</source>
        <translation>删除你的账号？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Your profile, posts, replies, messages, likes and follows are deleted for everyone. What others wrote stays. This cannot be undone.</source>
        <translation>你的资料、帖子、回复、私信、点赞和关注将对所有人删除。他人写的内容会保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Type your handle, %1, to confirm</source>
        <translation>输入你的用户名 %1 以确认</translation>
    </message>
    <message>
        <source>Your account has been deleted</source>
        <translation>你的账号已删除</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>本设备</translation>
    </message>
    <message>
        <source>Your password has been changed.</source>
        <translation>密码已更改。</translation>
    </message>
</context>
<context>
    <name>AddFeedDialog</name>
    <message>
        <source>Add a feed</source>
        <translation>添加订阅源</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Address of a site or its feed</source>
        <translation>网站或其订阅源的地址</translation>
    </message>
    <message>
        <source>Each entry becomes a post, which members can read offline and reply to.</source>
        <translation>每个条目都会成为一篇帖子，成员可以离线阅读并回复。</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>A new one, named after the site</source>
        <translation>新建一个，以网站命名</translation>
    </message>
    <message>
        <source>Import OPML…</source>
        <translation>导入 OPML…</translation>
    </message>
    <message>
        <source>Export OPML…</source>
        <translation>导出 OPML…</translation>
    </message>
    <message>
        <source>Choose a list of feeds</source>
        <translation>选择订阅源列表</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
</context>
<context>
    <name>AddMemberDialog</name>
    <message>
        <source>Add a member</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Add and switch</source>
        <translation>添加并切换</translation>
    </message>
    <message>
        <source>For someone else who uses this computer. There are no passwords: anyone here can switch to any member.</source>
        <translation>供使用这台电脑的其他人使用。不设密码：在这里任何人都能切换到任何成员。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>AlertRow</name>
    <message>
        <source>%1: popup</source>
        <translation>%1：弹窗</translation>
    </message>
    <message>
        <source>%1: sound</source>
        <translation>%1：声音</translation>
    </message>
</context>
<context>
    <name>AnswerNote</name>
    <message>
        <source>Replying to %1</source>
        <translation>正在回复 %1</translation>
    </message>
</context>
<context>
    <name>AttachButton</name>
    <message>
        <source>Attach pictures or files</source>
        <translation>添加图片或文件</translation>
    </message>
</context>
<context>
    <name>AttachmentDrop</name>
    <message>
        <source>Drop to attach</source>
        <translation>松开即可添加</translation>
    </message>
</context>
<context>
    <name>AttachmentTray</name>
    <message numerus="yes">
        <source>Attaching %n file(s)…</source>
        <translation>
            <numerusform>正在添加 %n 个文件…</numerusform>
        </translation>
    </message>
    <message>
        <source>This may show where you were</source>
        <translation>这可能会暴露你的位置</translation>
    </message>
    <message>
        <source>Cameras record the place and time inside files like %1, and Belfry cannot remove them from this type of file. Anyone who gets the file can see them.</source>
        <translation>相机会把地点和时间写入 %1 这类文件，而 Belfry 无法从这类文件中移除它们。收到文件的人都能读到。</translation>
    </message>
    <message>
        <source>Attach as it is</source>
        <translation>原样附加</translation>
    </message>
</context>
<context>
    <name>Attachments</name>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>另有 %n 个文件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AvatarPicker</name>
    <message>
        <source>Choose a picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>图片 (%1)</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>选择图片…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>BlockDialog</name>
    <message>
        <source>Block @%1?</source>
        <translation>屏蔽 @%1？</translation>
    </message>
    <message>
        <source>You will stop following each other, and neither of you can message the other. Their posts disappear from your Home, their replies are hidden, and notifications from them are cleared.</source>
        <translation>你们将互相取消关注，对方引发的通知会从收件箱中移除。对方的帖子不再出现在你的主页，回复会被折叠，你们也无法互发私信。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>屏蔽</translation>
    </message>
</context>
<context>
    <name>Body</name>
    <message>
        <source>Show the whole text</source>
        <translation>显示全文</translation>
    </message>
</context>
<context>
    <name>BringDialog</name>
    <message>
        <source>Bring my posts</source>
        <translation>迁入我的帖子</translation>
    </message>
    <message>
        <source>Your own posts are uploaded with their dates, and every member of %1 can read them. Nobody is notified. Replies, likes and messages stay behind, and nothing is removed here.</source>
        <translation>你自己的帖子将连同日期一起上传，%1 的所有成员都能阅读。不会通知任何人。回复、点赞和私信不会迁移，这里的内容也不会删除。</translation>
    </message>
    <message>
        <source>By @%1 in %2</source>
        <translation>@%1 发表于 %2</translation>
    </message>
    <message numerus="yes">
        <source>Upload %Ln post(s)</source>
        <translation>
            <numerusform>上传 %Ln 篇帖子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BrokenPage</name>
    <message>
        <source>This community did not open</source>
        <translation>无法打开此社区</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation>退出示例</translation>
    </message>
    <message>
        <source>Open another community</source>
        <translation>打开其他社区</translation>
    </message>
    <message>
        <source>There is a backup from %1. Anything written after that is missing from it. The damaged file will be kept in the community’s folder.</source>
        <translation>有一份 %1 的备份，不含此后写入的内容。损坏的文件会保留在社区的文件夹中。</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>恢复备份</translation>
    </message>
</context>
<context>
    <name>Byline</name>
    <message>
        <source>in #%1</source>
        <translation>在 #%1</translation>
    </message>
</context>
<context>
    <name>CalendarChooser</name>
    <message>
        <source>Save for your calendar</source>
        <translation>保存到日历文件</translation>
    </message>
</context>
<context>
    <name>ChannelCard</name>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln 篇帖子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follower(s)</source>
        <translation>
            <numerusform>%Ln 位关注者</numerusform>
        </translation>
    </message>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 位成员</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChannelDialog</name>
    <message>
        <source>Edit channel</source>
        <translation>编辑频道</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Links to its old name will keep working.</source>
        <translation>指向旧名称的链接仍然有效。</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>频道用途</translation>
    </message>
    <message>
        <source>New members follow it</source>
        <translation>新成员自动关注</translation>
    </message>
    <message>
        <source>Only moderators can post, but anyone can reply</source>
        <translation>仅版主可发帖，任何人都可回复</translation>
    </message>
    <message>
        <source>Archived, so nobody can post or reply</source>
        <translation>已归档：不能再添加内容</translation>
    </message>
    <message>
        <source>Make private…</source>
        <translation>设为私密…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Make #%1 private for good?</source>
        <translation>将 #%1 永久设为私密？</translation>
    </message>
    <message>
        <source>Make private</source>
        <translation>设为私密</translation>
    </message>
    <message>
        <source>Close it to the world</source>
        <translation>不再对外公开</translation>
    </message>
    <message>
        <source>Open it to the world…</source>
        <translation>对外公开…</translation>
    </message>
    <message>
        <source>Let anyone read #%1?</source>
        <translation>允许任何人阅读 #%1？</translation>
    </message>
    <message>
        <source>Anyone who can reach the server can then read its posts, replies and files in a browser, with their authors’ names. That includes everything that is already there.</source>
        <translation>之后，任何能访问服务器的人都可以在浏览器中阅读其中的帖子、回复和文件，并看到作者的名字。已有的内容也包括在内。</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>公开</translation>
    </message>
</context>
<context>
    <name>ChannelFeeds</name>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln 个订阅源</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s) could not be fetched.</source>
        <translation>
            <numerusform>%Ln 个订阅源获取失败。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChannelMenu</name>
    <message>
        <source>Mark as read</source>
        <translation>标为已读</translation>
    </message>
    <message>
        <source>Stop notifying me</source>
        <translation>不再通知我</translation>
    </message>
    <message>
        <source>Notify me of every post</source>
        <translation>每篇帖子都通知我</translation>
    </message>
    <message>
        <source>Unfollow</source>
        <translation>取消关注</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
</context>
<context>
    <name>ChannelOffer</name>
    <message>
        <source>Welcome, %1</source>
        <translation>欢迎，%1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Follow a few channels to see their posts on Home.</source>
        <translation>关注几个频道，其中的帖子就会出现在你的主页。</translation>
    </message>
    <message>
        <source>Channels to follow</source>
        <translation>可关注的频道</translation>
    </message>
</context>
<context>
    <name>ChannelPage</name>
    <message>
        <source>No posts in this channel yet</source>
        <translation>此频道还没有帖子</translation>
    </message>
    <message>
        <source>Be the first to write one.</source>
        <translation>来发第一篇吧。</translation>
    </message>
    <message>
        <source>Write a post</source>
        <translation>写帖子</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln 篇帖子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follower(s)</source>
        <translation>
            <numerusform>%Ln 位关注者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 位成员</numerusform>
        </translation>
    </message>
    <message>
        <source>Who is in #%1</source>
        <translation>#%1 的成员</translation>
    </message>
    <message>
        <source>Nobody else can see this channel. Anyone you add can read its whole history.</source>
        <translation>其他人看不到这个频道。新加入的人可以阅读全部内容。</translation>
    </message>
    <message>
        <source>Stop notifying me</source>
        <translation>不再通知我</translation>
    </message>
    <message>
        <source>Notify me of every post</source>
        <translation>每篇帖子都通知我</translation>
    </message>
    <message>
        <source>Entries appear here once the feed has been fetched.</source>
        <translation>获取订阅源后，条目会显示在这里。</translation>
    </message>
</context>
<context>
    <name>ChannelPicker</name>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>No channel</source>
        <translation>不选频道</translation>
    </message>
</context>
<context>
    <name>ChannelsPage</name>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>New channel</source>
        <translation>新建频道</translation>
    </message>
    <message>
        <source>No channels yet</source>
        <translation>还没有频道</translation>
    </message>
    <message>
        <source>A channel keeps the posts on one subject together, so members can follow it.</source>
        <translation>频道汇集同一主题的帖子，供成员关注。</translation>
    </message>
</context>
<context>
    <name>CommunityButton</name>
    <message>
        <source>%1 unread in other communities</source>
        <translation>其他社区有 %1 条未读</translation>
    </message>
    <message>
        <source>Join or start another…</source>
        <translation>加入或创建其他社区…</translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation>退出示例</translation>
    </message>
    <message>
        <source>Look around the sample</source>
        <translation>浏览示例</translation>
    </message>
    <message>
        <source>New channel…</source>
        <translation>新建频道…</translation>
    </message>
    <message>
        <source>Rename community…</source>
        <translation>重命名社区…</translation>
    </message>
    <message>
        <source>Sharing and invitations…</source>
        <translation>共享与邀请…</translation>
    </message>
    <message>
        <source>Share this community…</source>
        <translation>共享此社区…</translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation>邀请他人…</translation>
    </message>
    <message>
        <source>Bring my posts…</source>
        <translation>迁入我的帖子…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Rename community</source>
        <translation>重命名社区</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation>邀请他人</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>退出…</translation>
    </message>
    <message>
        <source>Remove from Belfry…</source>
        <translation>从 Belfry 中移除…</translation>
    </message>
    <message>
        <source>Add a feed…</source>
        <translation>添加订阅源…</translation>
    </message>
</context>
<context>
    <name>Completion</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>ConversationCard</name>
    <message>
        <source>muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>还没有私信</translation>
    </message>
</context>
<context>
    <name>ConversationMenu</name>
    <message>
        <source>Mark as read</source>
        <translation>标为已读</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>取消静音</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
</context>
<context>
    <name>ConversationPage</name>
    <message>
        <source>Conversation</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>还没有私信</translation>
    </message>
    <message>
        <source>Other members cannot see this conversation.</source>
        <translation>你在这里写的内容不会显示给其他成员。</translation>
    </message>
    <message>
        <source>You have blocked this member</source>
        <translation>你已屏蔽此成员</translation>
    </message>
    <message>
        <source>Write a message…</source>
        <translation>写私信…</translation>
    </message>
    <message>
        <source>Only the people in this group can read it. People added later do not see earlier messages.</source>
        <translation>只有群聊成员能阅读，每人从加入时起可见。</translation>
    </message>
    <message>
        <source>Several people are typing…</source>
        <translation>多人正在输入…</translation>
    </message>
    <message>
        <source>%1 is typing…</source>
        <translation>%1 正在输入…</translation>
    </message>
</context>
<context>
    <name>ConversationTools</name>
    <message>
        <source>Notes to self</source>
        <translation>给自己的备忘</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 位成员</numerusform>
        </translation>
    </message>
    <message>
        <source>muted</source>
        <translation>已静音</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Members…</source>
        <translation>成员…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Who is in this group</source>
        <translation>群聊成员</translation>
    </message>
    <message>
        <source>People you add do not see earlier messages.</source>
        <translation>新加入的人只能看到此后的消息。</translation>
    </message>
    <message>
        <source>Rename this group</source>
        <translation>重命名群聊</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy code</source>
        <translation>复制代码</translation>
    </message>
</context>
<context>
    <name>Credit</name>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
</context>
<context>
    <name>DeleteChannelDialog</name>
    <message>
        <source>Delete #%1?</source>
        <translation>删除 #%1？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>It has no posts. Its name cannot be used again.</source>
        <translation>其中没有帖子。它的名称不能再次使用。</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln post(s) will be deleted, with all replies. This cannot be undone.</source>
        <translation>
            <numerusform>其中的 %Ln 篇帖子及所有回复将被删除。此操作无法撤销。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Move its posts instead…</source>
        <translation>改为移动其中的帖子…</translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln post(s) will move to #%1.</source>
        <translation>
            <numerusform>其中的 %Ln 篇帖子将移到 #%1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message numerus="yes">
        <source>It goes to your %Ln follower(s). Other members see it only if they look for it.</source>
        <translation>
            <numerusform>它会发给你的 %Ln 位关注者。其他成员只有主动查找才会看到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the %Ln member(s) of #%1 can read it.</source>
        <translation>
            <numerusform>只有 #%1 的 %Ln 位成员能看到。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes to the %Ln follower(s) of #%1, and to yours. Every member can read it.</source>
        <translation>
            <numerusform>它会发给 #%1 的 %Ln 位关注者和你的关注者。所有成员都能阅读。</numerusform>
        </translation>
    </message>
    <message>
        <source>Post to</source>
        <translation>发布到</translation>
    </message>
    <message>
        <source>My followers</source>
        <translation>我的关注者</translation>
    </message>
    <message>
        <source>Choose a channel</source>
        <translation>选择频道</translation>
    </message>
    <message>
        <source>This is a draft from earlier. It will not go to #%1.</source>
        <translation>这是之前的草稿，不会发布到 #%1。</translation>
    </message>
    <message>
        <source>Post it there</source>
        <translation>改发到那里</translation>
    </message>
    <message>
        <source>#%1 is open to the world, so anyone on the web can read it.</source>
        <translation>#%1 已对外公开，网上的任何人都能阅读。</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>DraftFile</name>
    <message>
        <source>Describe it for people who cannot see it</source>
        <translation>为看不到图片的人描述一下</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>EditBox</name>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>EditMenu</name>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Title (optional)</source>
        <translation>标题（可选）</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>粗体</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>斜体</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Keep writing</source>
        <translation>继续编辑</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>表情</translation>
    </message>
</context>
<context>
    <name>EditorMenu</name>
    <message>
        <source>Paste as plain text</source>
        <translation>粘贴为纯文本</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>添加到词典</translation>
    </message>
</context>
<context>
    <name>EmojiPicker</name>
    <message>
        <source>Recently used</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>Smileys</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Animals and nature</source>
        <translation>动物与自然</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>食物与饮料</translation>
    </message>
    <message>
        <source>Travel and places</source>
        <translation>旅行与地点</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物品</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Find an emoji by its English name</source>
        <translation>按英文名称查找表情</translation>
    </message>
    <message>
        <source>Emoji</source>
        <translation>表情</translation>
    </message>
    <message>
        <source>Emoji you use will appear here.</source>
        <translation>你选过的表情会出现在这里。</translation>
    </message>
    <message>
        <source>No emoji has that name.</source>
        <translation>没有叫这个名字的表情。</translation>
    </message>
</context>
<context>
    <name>EventCard</name>
    <message>
        <source>Going</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>可能参加</translation>
    </message>
    <message>
        <source>Not going</source>
        <translation>不参加</translation>
    </message>
    <message>
        <source>Who is going</source>
        <translation>谁会参加</translation>
    </message>
    <message>
        <source>Add to calendar</source>
        <translation>添加到日历</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Change time or place</source>
        <translation>更改时间或地点</translation>
    </message>
</context>
<context>
    <name>EventDialog</name>
    <message>
        <source>Change the time or place</source>
        <translation>更改时间或地点</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>EventFields</name>
    <message>
        <source>Starts</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Ends</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Set an end time</source>
        <translation>设置结束时间</translation>
    </message>
    <message>
        <source>Place (optional)</source>
        <translation>地点（可选）</translation>
    </message>
</context>
<context>
    <name>FeedsDialog</name>
    <message>
        <source>Feeds in #%1</source>
        <translation>#%1 的订阅源</translation>
    </message>
    <message>
        <source>Remove this feed</source>
        <translation>移除此订阅源</translation>
    </message>
    <message>
        <source>Fetch now</source>
        <translation>立即获取</translation>
    </message>
    <message>
        <source>Add a feed…</source>
        <translation>添加订阅源…</translation>
    </message>
</context>
<context>
    <name>FileCard</name>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
</context>
<context>
    <name>FollowButton</name>
    <message>
        <source>Following</source>
        <translation>已关注</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>取消关注</translation>
    </message>
</context>
<context>
    <name>FormField</name>
    <message>
        <source>Hide the password</source>
        <translation>隐藏密码</translation>
    </message>
    <message>
        <source>Show the password</source>
        <translation>显示密码</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>%1m</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>%1h</source>
        <translation>%1 小时前</translation>
    </message>
    <message>
        <source>sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>will send when online</source>
        <translation>联网后发送</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>d MMM</source>
        <extracomment>Qt&apos;s date patterns: a day of this year, and of another.</extracomment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <translation>yyyy年M月</translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>dddd d MMMM</source>
        <extracomment>Qt&apos;s date patterns: a day of this year, and of another.</extracomment>
        <translation>M月d日 dddd</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>Yesterday</source>
        <translation>昨天</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <extracomment>Qt&apos;s date patterns: a day of this year, and of another.</extracomment>
        <translation>M月d日 ddd</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>yyyy年M月d日 ddd</translation>
    </message>
</context>
<context>
    <name>GeneralSettings</name>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Close to the tray</source>
        <translation>关闭到托盘</translation>
    </message>
    <message>
        <source>Belfry keeps syncing and notifying you after you close its window.</source>
        <translation>窗口关闭后，Belfry 仍会继续同步和计数。</translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation>登录时启动</translation>
    </message>
    <message>
        <source>Belfry starts in the tray, without opening its window.</source>
        <translation>启动后停在托盘，不显示窗口。</translation>
    </message>
    <message>
        <source>Quit Belfry</source>
        <translation>退出 Belfry</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Check spelling</source>
        <translation>检查拼写</translation>
    </message>
    <message>
        <source>With the dictionaries on this computer. Nothing is sent anywhere.</source>
        <translation>使用这台电脑上的词典，不会向外发送任何内容。</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>这里还没有内容</translation>
    </message>
    <message>
        <source>Home shows your posts, and those of the members and channels you follow.</source>
        <translation>主页显示你的帖子，以及你关注的成员和频道的帖子。</translation>
    </message>
    <message>
        <source>Write a post</source>
        <translation>写帖子</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new post(s)</source>
        <translation>
            <numerusform>%Ln 篇新帖子</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportForm</name>
    <message>
        <source>Import from</source>
        <translation>导入来源</translation>
    </message>
    <message>
        <source>The export’s ZIP file, or its folder</source>
        <translation>导出的 ZIP 文件或其文件夹</translation>
    </message>
    <message>
        <source>Folder of the unpacked dump</source>
        <translation>解压后的数据转储文件夹</translation>
    </message>
    <message>
        <source>The forum’s address, or a folder of saved topics</source>
        <translation>论坛地址，或保存话题的文件夹</translation>
    </message>
    <message>
        <source>The folder with Posts.xml and Users.xml</source>
        <translation>包含 Posts.xml 和 Users.xml 的文件夹</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>Each text links back to its source there.</source>
        <translation>每段文字都会链接回该网站上的原文。</translation>
    </message>
    <message>
        <source>API key (optional)</source>
        <translation>API 密钥（可选）</translation>
    </message>
    <message>
        <source>With a key for the user “system”, restricted categories come too, as private channels.</source>
        <translation>使用用户“system”的密钥时，受限分类也会导入为私密频道。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Choose the export</source>
        <translation>选择导出文件</translation>
    </message>
    <message>
        <source>Choose the folder</source>
        <translation>选择文件夹</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Imported</source>
        <translation>已导入</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>Import a community</source>
        <translation>导入社区</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Ready to import</source>
        <translation>可以导入了</translation>
    </message>
    <message>
        <source>Everything keeps its author and its date, and nobody is notified. You will see what was found before anything is added.</source>
        <translation>所有内容都保留作者和日期，也不会通知任何人。添加之前，你会先看到找到了什么。</translation>
    </message>
</context>
<context>
    <name>ImportedInvitations</name>
    <message>
        <source>No imported member is waiting.</source>
        <translation>没有等待认领的导入成员。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln link(s) copied, good for 30 days. Send each to its owner alone, since it opens their messages.</source>
        <translation>
            <numerusform>已复制 %Ln 个链接，30 天内有效。每个链接都能打开其主人的私信，请只发给本人。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy links for all imported members</source>
        <translation>复制所有导入成员的链接</translation>
    </message>
</context>
<context>
    <name>InboxCard</name>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>InboxPage</name>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Mark all read</source>
        <translation>全部标为已读</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>提及</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Reposts</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Follows</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>All quiet</source>
        <translation>暂无动静</translation>
    </message>
    <message>
        <source>Replies, mentions, likes and new followers show up here.</source>
        <translation>回复、提及、点赞和新的关注者会出现在这里。参与一个话题试试吧。</translation>
    </message>
    <message>
        <source>Browse topics</source>
        <translation>浏览话题</translation>
    </message>
    <message>
        <source>Mark read</source>
        <translation>标为已读</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Remove this from your inbox?</source>
        <translation>从收件箱中移除此项？</translation>
    </message>
    <message>
        <source>Only the notification is removed.</source>
        <translation>相关内容本身不受影响。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>帖子</translation>
    </message>
    <message>
        <source>Mark unread</source>
        <translation>标为未读</translation>
    </message>
</context>
<context>
    <name>IntroductionPage</name>
    <message>
        <source>And who are you?</source>
        <translation>请问你是？</translation>
    </message>
    <message>
        <source>Everyone here so far was imported. You will join as yourself, and be the admin.</source>
        <translation>这里现有的成员都是导入的。你将以自己的身份加入，并成为管理员。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Making a link…</source>
        <translation>正在生成链接…</translation>
    </message>
    <message>
        <source>Invitation link</source>
        <translation>邀请链接</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>For an existing member</source>
        <translation>邀请已是成员的人</translation>
    </message>
    <message>
        <source>Their handle (optional)</source>
        <translation>对方的用户名（可选）</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>新链接</translation>
    </message>
    <message>
        <source>This link lets @%1 choose a password. It works once, within a week. Whoever uses it can read that member’s messages.</source>
        <translation>此链接可在一周内为 @%1 设置一次密码。使用它的人能阅读该成员的私信。</translation>
    </message>
    <message>
        <source>They have forgotten their password</source>
        <translation>对方忘记了密码</translation>
    </message>
    <message>
        <source>People join with a link from you. It lasts a week, unless you revoke it.</source>
        <translation>他人通过你的链接加入。链接一周内有效，除非你撤销它。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人数</translation>
    </message>
    <message numerus="yes">
        <source>This link lets in up to %Ln people within a week.</source>
        <translation>
            <numerusform>此链接一周内最多可供 %Ln 人加入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Send this link to one person. It works once, within a week.</source>
        <translation>把此链接发给一个人。它一周内有效，只能使用一次。</translation>
    </message>
    <message>
        <source>They paste it into Belfry, under “Join a community”.</source>
        <translation>对方可在 Belfry 的“加入社区”中粘贴此链接。</translation>
    </message>
    <message>
        <source>It opens in any browser, and a phone can scan the code. In Belfry, they paste it under “Join a community”.</source>
        <translation>它可以在任何浏览器中打开，手机也可以扫描二维码。使用 Belfry 时，在“加入社区”中粘贴即可。</translation>
    </message>
    <message>
        <source>This community made its own certificate, so browsers will warn that the connection is not private. The app checks it and does not warn.</source>
        <translation>此社区使用自己生成的证书，因此浏览器会警告连接不安全。应用会自行核对证书，不会警告。</translation>
    </message>
    <message>
        <source>Or send an invitation by e-mail</source>
        <translation>或通过电子邮件发送邀请</translation>
    </message>
    <message>
        <source>Sent to %1</source>
        <translation>已发送至 %1</translation>
    </message>
    <message>
        <source>Their address</source>
        <translation>对方的邮箱地址</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>This is not encrypted</source>
        <translation>此连接未加密</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>重新登录</translation>
    </message>
    <message>
        <source>Join a community</source>
        <translation>加入社区</translation>
    </message>
    <message>
        <source>Anyone on the network between you and %1 could read your password and everything you sync. Ask its admin for an encrypted invitation.</source>
        <translation>你与 %1 之间网络上的任何人都可能看到你的密码和同步的全部内容。请向其管理员索取加密的邀请。</translation>
    </message>
    <message>
        <source>Everything you wrote is still here, and will be sent once you sign in.</source>
        <translation>你写的内容都还在，登录后就会发送。</translation>
    </message>
    <message>
        <source>Hosted at %1. You will get your own copy, so it also works offline.</source>
        <translation>位于 %1。你会得到一份副本，可离线使用。</translation>
    </message>
    <message>
        <source>Paste your invitation, or the address of a community where you already have an account.</source>
        <translation>粘贴你收到的邀请，或你已有账号的社区的地址。</translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation>邀请或地址</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Connect anyway</source>
        <translation>仍然连接</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Other address</source>
        <translation>其他地址</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>You opened this invitation. Belfry does not contact its server until you continue.</source>
        <translation>你打开了这份邀请。在你继续之前，Belfry 不会联系其服务器。</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Moving</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Next or previous post, reply or row</source>
        <translation>下一个或上一个帖子、回复或行</translation>
    </message>
    <message>
        <source>Open the chosen row</source>
        <translation>打开选中的行</translation>
    </message>
    <message>
        <source>Between the list and what is open</source>
        <translation>在列表与已打开的内容之间切换</translation>
    </message>
    <message>
        <source>Leave the editor, then close what is open</source>
        <translation>离开编辑器，再关闭已打开的内容</translation>
    </message>
    <message>
        <source>Back, forward</source>
        <translation>后退、前进</translation>
    </message>
    <message>
        <source>Start or end of a list</source>
        <translation>列表的开头或末尾</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The chosen post or reply</source>
        <translation>选中的帖子或回复</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Repost</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Edit, in its thread</source>
        <translation>编辑（在讨论串中）</translation>
    </message>
    <message>
        <source>Other rows</source>
        <translation>其他行</translation>
    </message>
    <message>
        <source>Follow the member or channel</source>
        <translation>关注成员或频道</translation>
    </message>
    <message>
        <source>Mark the inbox item read or unread</source>
        <translation>将通知标为已读或未读</translation>
    </message>
    <message>
        <source>The inbox item’s menu</source>
        <translation>通知的菜单</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何位置</translation>
    </message>
    <message>
        <source>New post</source>
        <translation>发帖</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Undo the last action</source>
        <translation>撤销上一步操作</translation>
    </message>
    <message>
        <source>Larger, smaller or usual text</source>
        <translation>放大、缩小或还原文字</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>本列表</translation>
    </message>
    <message>
        <source>Close the window, quit</source>
        <translation>关闭窗口、退出</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Home, Topics, Inbox, Messages, Members, Saved, Upcoming</source>
        <translation>主页、话题、收件箱、私信、成员、收藏、近期活动</translation>
    </message>
    <message>
        <source>Its menu</source>
        <translation>打开其菜单</translation>
    </message>
    <message>
        <source>Paste as plain text</source>
        <translation>粘贴为纯文本</translation>
    </message>
</context>
<context>
    <name>LikeCounter</name>
    <message>
        <source>Unlike</source>
        <translation>取消点赞</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>赞</translation>
    </message>
</context>
<context>
    <name>MailSettings</name>
    <message>
        <source>Your e-mail address, which no other member sees</source>
        <translation>你的邮箱地址（其他成员看不到）</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open the link that was sent to this address to confirm it.</source>
        <translation>请打开发送到此地址的链接以确认。</translation>
    </message>
    <message>
        <source>Send me replies, mentions and messages that I have not read</source>
        <translation>把我未读的回复、提及和私信发给我</translation>
    </message>
    <message>
        <source>A digest of new posts</source>
        <translation>新帖摘要</translation>
    </message>
    <message>
        <source>No digest</source>
        <translation>不发摘要</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>每周</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>This link cannot be opened</source>
        <translation>无法打开此链接</translation>
    </message>
    <message>
        <source>Quit Belfry?</source>
        <translation>退出 Belfry？</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) connected to this computer will be offline until you start Belfry again.</source>
        <translation>
            <numerusform>有 %Ln 位成员正连接着这台电脑。在你再次启动 Belfry 之前，他们将处于离线状态。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemberBar</name>
    <message>
        <source>My profile</source>
        <translation>我的资料</translation>
    </message>
    <message>
        <source>Switch member…</source>
        <translation>切换成员…</translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation>添加成员…</translation>
    </message>
    <message>
        <source>Quit Belfry</source>
        <translation>退出 Belfry</translation>
    </message>
    <message>
        <source>Switch member</source>
        <translation>切换成员</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Do not disturb…</source>
        <translation>勿扰…</translation>
    </message>
</context>
<context>
    <name>MemberCard</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>已屏蔽</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln 篇帖子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reply(s)</source>
        <translation>
            <numerusform>%Ln 条回复</numerusform>
        </translation>
    </message>
    <message>
        <source>Notes to self</source>
        <translation>给自己的笔记</translation>
    </message>
    <message>
        <source>Message @%1</source>
        <translation>给 @%1 发私信</translation>
    </message>
    <message>
        <source>Unfollow</source>
        <translation>取消关注</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
</context>
<context>
    <name>MemberFields</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>For @mentions: letters A to Z, digits, _ and -. It cannot be changed.</source>
        <translation>用于 @提及：字母 A 到 Z、数字、_ 和 -。设定后无法更改。</translation>
    </message>
</context>
<context>
    <name>MemberLine</name>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Take @%1 out</source>
        <translation>移出 @%1</translation>
    </message>
</context>
<context>
    <name>MemberSearch</name>
    <message>
        <source>Find by name or handle</source>
        <translation>按名字或用户名查找</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Nobody by that name</source>
        <translation>没有叫这个名字的人</translation>
    </message>
    <message>
        <source>Try just a part of the name.</source>
        <translation>试试只输入一部分。</translation>
    </message>
</context>
<context>
    <name>MemberTools</name>
    <message>
        <source>Moderate</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>Remove as moderator</source>
        <translation>撤销版主</translation>
    </message>
    <message>
        <source>Make a moderator</source>
        <translation>设为版主</translation>
    </message>
    <message>
        <source>Make the admin…</source>
        <translation>设为管理员…</translation>
    </message>
    <message>
        <source>Lift the suspension</source>
        <translation>解除禁言</translation>
    </message>
    <message>
        <source>Suspend</source>
        <translation>禁言</translation>
    </message>
    <message>
        <source>Make @%1 the admin?</source>
        <translation>将 @%1 设为管理员？</translation>
    </message>
    <message>
        <source>There can be only one admin. You will become a moderator, and only they can undo this.</source>
        <translation>管理员只有一位。你将成为版主，只有对方能撤销此操作。</translation>
    </message>
    <message>
        <source>Hand over</source>
        <translation>移交</translation>
    </message>
    <message>
        <source>Delete everything they wrote…</source>
        <translation>删除其全部内容…</translation>
    </message>
    <message>
        <source>Remove from the community…</source>
        <translation>从社区移除…</translation>
    </message>
    <message>
        <source>Delete everything @%1 wrote?</source>
        <translation>删除 @%1 的全部内容？</translation>
    </message>
    <message>
        <source>Remove @%1?</source>
        <translation>移除 @%1？</translation>
    </message>
    <message>
        <source>Their posts, replies, messages and likes will be deleted. This cannot be undone.</source>
        <translation>其帖子、回复、私信和点赞都会被删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>They will be signed out everywhere and receive nothing new, but they keep what is already on their computer. The admin can invite them back.</source>
        <translation>对方会在所有设备上退出登录，不再收到任何内容，但会保留已有的副本。管理员可以用针对其用户名的邀请让其回来。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Also delete everything they wrote</source>
        <translation>同时删除其全部内容</translation>
    </message>
</context>
<context>
    <name>MembersDialog</name>
    <message>
        <source>Add someone</source>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>Leave #%1?</source>
        <translation>退出 #%1？</translation>
    </message>
    <message>
        <source>Leave this group?</source>
        <translation>退出群聊？</translation>
    </message>
    <message>
        <source>It will be removed from your devices, and someone will have to add you again. The others keep what you wrote.</source>
        <translation>它将从你的设备上清除，只有其中的成员才能再次添加你。你写的内容会为其他人保留。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Add someone…</source>
        <translation>添加成员…</translation>
    </message>
    <message>
        <source>Leave…</source>
        <translation>退出…</translation>
    </message>
    <message>
        <source>The server was restored from a backup. Is anyone here who had left, or was taken out?</source>
        <translation>服务器已从备份恢复。这里有已经离开或被移出的人吗？</translation>
    </message>
    <message>
        <source>This list is right</source>
        <translation>名单无误</translation>
    </message>
</context>
<context>
    <name>MembersPage</name>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
</context>
<context>
    <name>MentionNote</name>
    <message>
        <source>Not in this channel, so they will not be notified: %1</source>
        <translation>以下成员不在此频道中，不会收到通知：%1</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>添加他们</translation>
    </message>
</context>
<context>
    <name>MessageBox</name>
    <message>
        <source>Cancel replying</source>
        <translation>不回复特定消息</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
</context>
<context>
    <name>MessageCard</name>
    <message>
        <source>From someone you blocked. Show it</source>
        <translation>你已屏蔽此成员。显示消息</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>MessageMenu</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>复制文字</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>举报…</translation>
    </message>
    <message>
        <source>Cancel sending</source>
        <translation>取消发送</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete this message?</source>
        <translation>删除这条消息？</translation>
    </message>
    <message>
        <source>It will be deleted for everyone in the conversation. This cannot be undone.</source>
        <translation>对话中的所有人都将看不到它。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>React…</source>
        <translation>添加表情…</translation>
    </message>
    <message>
        <source>Who reacted</source>
        <translation>谁添加了表情</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>You: %1</source>
        <translation>你：%1</translation>
    </message>
    <message>
        <source>A message from someone you blocked</source>
        <translation>来自已屏蔽成员的消息</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The original message is not available</source>
        <translation>这条消息不在这里</translation>
    </message>
    <message>
        <source>Only you</source>
        <translation>只有你</translation>
    </message>
</context>
<context>
    <name>MessagesPage</name>
    <message>
        <source>Messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>新私信</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>还没有私信</translation>
    </message>
    <message>
        <source>Write privately to another member, or keep notes to yourself.</source>
        <translation>私下写给其他成员，或给自己留备忘。</translation>
    </message>
    <message>
        <source>Archived</source>
        <translation>已归档</translation>
    </message>
    <message>
        <source>Back to your conversations</source>
        <translation>返回对话列表</translation>
    </message>
    <message>
        <source>Archived conversations</source>
        <translation>已归档的对话</translation>
    </message>
    <message>
        <source>New group</source>
        <translation>新群聊</translation>
    </message>
    <message>
        <source>Nothing is archived</source>
        <translation>没有已归档的对话</translation>
    </message>
    <message>
        <source>A conversation that you archive stays here until it gets a new message.</source>
        <translation>已归档的对话会留在这里，直到有新消息。</translation>
    </message>
</context>
<context>
    <name>ModerationPage</name>
    <message>
        <source>Moderation</source>
        <translation>社区管理</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>举报</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Nothing in the log yet</source>
        <translation>还没有任何操作</translation>
    </message>
    <message>
        <source>No reports</source>
        <translation>没有举报</translation>
    </message>
    <message>
        <source>What the moderators and the admin do is listed here.</source>
        <translation>版主和管理员的操作会列在这里。</translation>
    </message>
    <message>
        <source>Reports stay here until you dismiss them or delete what was reported.</source>
        <translation>举报会留在这里，直到你驳回它或删除被举报的内容。</translation>
    </message>
    <message>
        <source>Delete what was reported?</source>
        <translation>删除被举报的内容？</translation>
    </message>
    <message>
        <source>If it is a post, its replies are deleted too. This cannot be undone.</source>
        <translation>帖子的回复会一并删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Private channels</source>
        <translation>私密频道</translation>
    </message>
    <message>
        <source>No private channels</source>
        <translation>没有私密频道</translation>
    </message>
    <message>
        <source>You can see the name and size of every private channel, but read only the ones you are in.</source>
        <translation>你能看到各频道的名称和规模，但只能阅读自己所在的频道。</translation>
    </message>
</context>
<context>
    <name>MonthGrid</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
</context>
<context>
    <name>MutedWordSettings</name>
    <message>
        <source>Posts and replies with any of these words are hidden and do not notify you. Only you can see this list, on all your devices.</source>
        <translation>含有这些词的帖子和回复会被折叠，也不会进入你的收件箱。此列表只有你能看到，并同步到你的每台设备。</translation>
    </message>
    <message>
        <source>A word or phrase</source>
        <translation>词语或短语</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>No words are muted.</source>
        <translation>没有静音任何词语。</translation>
    </message>
    <message>
        <source>Unmute “%1”</source>
        <translation>取消静音“%1”</translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>NewChannelDialog</name>
    <message>
        <source>New channel</source>
        <translation>新建频道</translation>
    </message>
    <message>
        <source>Every member can read it and post in it.</source>
        <translation>每位成员都能阅读并在其中发帖。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Only you and the people you add can see it.</source>
        <translation>只有你和你添加的人能看到它。</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
</context>
<context>
    <name>NewGroupDialog</name>
    <message>
        <source>New group</source>
        <translation>新群聊</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Name (optional)</source>
        <translation>名称（可选）</translation>
    </message>
</context>
<context>
    <name>NewLine</name>
    <message>
        <source>New since your last visit</source>
        <translation>上次访问后的新内容</translation>
    </message>
</context>
<context>
    <name>NewPostPage</name>
    <message>
        <source>New post</source>
        <translation>发帖</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation>想说点什么？</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Discard this post?</source>
        <translation>丢弃这篇帖子？</translation>
    </message>
    <message>
        <source>To keep it as a draft instead, cancel and go to another page.</source>
        <translation>如果直接离开，它会作为草稿留在这里。</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>定时发布</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>活动</translation>
    </message>
    <message>
        <source>Remove the event</source>
        <translation>移除活动</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Remove the poll</source>
        <translation>移除投票</translation>
    </message>
    <message>
        <source>Post it later</source>
        <translation>稍后发布</translation>
    </message>
    <message>
        <source>Post it now instead</source>
        <translation>改为立即发布</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>The server posts it, even while this computer is off.</source>
        <translation>由服务器发布，即使这台电脑已关机。</translation>
    </message>
    <message>
        <source>If Belfry is not running then, it is posted when you next start it.</source>
        <translation>如果届时 Belfry 未运行，将在下次启动时发布。</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>NothingPage</name>
    <message>
        <source>Nothing open</source>
        <translation>未打开任何内容</translation>
    </message>
    <message>
        <source>Choose something from the list, or press N to write a post. Press ? to see all the keys.</source>
        <translation>从列表中选择一项，或按 N 写帖子。按 ? 查看所有快捷键。</translation>
    </message>
</context>
<context>
    <name>NotificationSettings</name>
    <message>
        <source>Mentions</source>
        <translation>提及</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Reposts</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>New followers</source>
        <translation>新的关注者</translation>
    </message>
    <message>
        <source>Channels that notify me</source>
        <translation>订阅的频道</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>勿扰</translation>
    </message>
    <message>
        <source>Popups are held until it ends. You still see the unread count.</source>
        <translation>弹窗会等到结束后再显示。未读计数照常进行。</translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Turn on…</source>
        <translation>开启…</translation>
    </message>
    <message>
        <source>Turn off do not disturb</source>
        <translation>关闭勿扰</translation>
    </message>
    <message>
        <source>Do not disturb…</source>
        <translation>勿扰…</translation>
    </message>
    <message>
        <source>Quiet hours</source>
        <translation>安静时段</translation>
    </message>
    <message>
        <source>Hold popups at the same time every day.</source>
        <translation>每天定时勿扰。</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Show popups</source>
        <translation>显示弹窗</translation>
    </message>
    <message>
        <source>Hide text in popups</source>
        <translation>在弹窗中隐藏正文</translation>
    </message>
    <message>
        <source>Popups say who did what, but not what they wrote.</source>
        <translation>只显示谁做了什么，不显示写了什么。</translation>
    </message>
    <message>
        <source>Popup</source>
        <translation>弹窗</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Reports, if you moderate</source>
        <translation>举报（如果你是版主）</translation>
    </message>
    <message>
        <source>Changes to events</source>
        <translation>活动变更</translation>
    </message>
    <message>
        <source>Accepted answers</source>
        <translation>回答被采纳</translation>
    </message>
</context>
<context>
    <name>OpenInvitations</name>
    <message>
        <source>Open invitations</source>
        <translation>有效的邀请</translation>
    </message>
    <message numerus="yes">
        <source>%Ln use(s) left</source>
        <translation>
            <numerusform>还可使用 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>OutboxCard</name>
    <message>
        <source>waiting to be sent</source>
        <translation>等待发送</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>复制文字</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>It now says: %1</source>
        <translation>现在的内容是：%1</translation>
    </message>
    <message>
        <source>Replace it with mine</source>
        <translation>用我的版本替换</translation>
    </message>
    <message>
        <source>Do not send</source>
        <translation>不发送</translation>
    </message>
</context>
<context>
    <name>OutboxPage</name>
    <message>
        <source>Not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Everything has been sent</source>
        <translation>全部已发送</translation>
    </message>
    <message>
        <source>What you write offline waits here until it is sent, and so does anything the server would not accept.</source>
        <translation>离线时写的内容，以及被服务器拒绝的内容，都会留在这里。</translation>
    </message>
    <message>
        <source>Discard this text?</source>
        <translation>丢弃这段文字？</translation>
    </message>
    <message>
        <source>This is the only copy. This cannot be undone.</source>
        <translation>别处没有它的副本。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
</context>
<context>
    <name>PaneHeader</name>
    <message>
        <source>Places</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
</context>
<context>
    <name>ParticipantsDialog</name>
    <message>
        <source>Nobody yet.</source>
        <translation>还没有人。</translation>
    </message>
</context>
<context>
    <name>PasswordDialog</name>
    <message>
        <source>Change your password</source>
        <translation>更改密码</translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>请稍候…</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>更改密码</translation>
    </message>
    <message>
        <source>Type a new password.</source>
        <translation>请输入新密码。</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>当前密码</translation>
    </message>
    <message>
        <source>If you have forgotten it, ask the admin for a link that resets it.</source>
        <translation>如果忘记了密码，请向管理员索要重置链接。</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>At least 8 characters. Your other devices will be signed out.</source>
        <translation>至少 8 个字符。你的其他设备将退出登录。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>This picture cannot be shown</source>
        <translation>无法显示此图片</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>This picture will load when you are online</source>
        <translation>联网后将加载此图片</translation>
    </message>
</context>
<context>
    <name>PictureGrid</name>
    <message>
        <source>Picture: %1</source>
        <translation>图片：%1</translation>
    </message>
</context>
<context>
    <name>PictureViewer</name>
    <message>
        <source>Previous picture</source>
        <translation>上一张</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 张，共 %2 张</translation>
    </message>
    <message>
        <source>Next picture</source>
        <translation>下一张</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>原始大小</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>PlaceButton</name>
    <message>
        <source>%1 unread</source>
        <translation>%1 条未读</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
</context>
<context>
    <name>PollCard</name>
    <message numerus="yes">
        <source>%Ln voter(s)</source>
        <translation>
            <numerusform>%Ln 人投票</numerusform>
        </translation>
    </message>
    <message>
        <source>choose any</source>
        <translation>可多选</translation>
    </message>
    <message>
        <source>anonymous</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>votes are public</source>
        <translation>记名</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>closes %1</source>
        <translation>%1 截止</translation>
    </message>
    <message>
        <source>Who voted</source>
        <translation>谁投了票</translation>
    </message>
</context>
<context>
    <name>PollForm</name>
    <message>
        <source>Option %1</source>
        <translation>选项 %1</translation>
    </message>
    <message>
        <source>Another option</source>
        <translation>再加一个选项</translation>
    </message>
    <message>
        <source>Allow several choices</source>
        <translation>允许多选</translation>
    </message>
    <message>
        <source>Anonymous</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>Members see the totals, but not who voted for what</source>
        <translation>成员能看到票数，但看不到谁投了什么</translation>
    </message>
    <message>
        <source>Set a deadline</source>
        <translation>设置截止时间</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>截止</translation>
    </message>
</context>
<context>
    <name>PollOption</name>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln 票</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostCard</name>
    <message>
        <source>%1 reposted</source>
        <translation>%1 转发了</translation>
    </message>
    <message>
        <source>unsent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Last reply %1</source>
        <translation>最后回复：%1</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <comment>replies</comment>
        <translation>
            <numerusform>%Ln 条新回复</numerusform>
        </translation>
    </message>
    <message>
        <source>Hidden because you muted “%1”</source>
        <translation>已隐藏，因为你静音了“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln going</source>
        <translation>
            <numerusform>%Ln 人参加</numerusform>
        </translation>
    </message>
    <message>
        <source>you said maybe</source>
        <translation>你可能参加</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已解答</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>投票</translation>
    </message>
    <message numerus="yes">
        <source>%Ln voter(s)</source>
        <translation>
            <numerusform>%Ln 人投票</numerusform>
        </translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>you voted</source>
        <translation>你已投票</translation>
    </message>
    <message>
        <source>you said yes</source>
        <translation>你会参加</translation>
    </message>
</context>
<context>
    <name>PostCounters</name>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Undo repost</source>
        <translation>取消转发</translation>
    </message>
    <message>
        <source>Repost to your followers</source>
        <translation>转发给你的关注者</translation>
    </message>
    <message numerus="yes">
        <source>%Ln view(s)</source>
        <translation>
            <numerusform>%Ln 次浏览</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostPlace</name>
    <message>
        <source>A made-up sample</source>
        <translation>虚构的示例</translation>
    </message>
    <message>
        <source>Sharing did not start</source>
        <translation>共享未能启动</translation>
    </message>
    <message>
        <source>Shared from this computer</source>
        <translation>从这台电脑共享</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在这台电脑上</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
</context>
<context>
    <name>Posts</name>
    <message>
        <source>This post was deleted. Its replies remain.</source>
        <translation>此帖已删除，回复仍然保留。</translation>
    </message>
</context>
<context>
    <name>PrivateChannelLine</name>
    <message>
        <source>archived</source>
        <translation>已归档</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln 位成员</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln 篇帖子</numerusform>
        </translation>
    </message>
    <message>
        <source>Unarchive</source>
        <translation>取消归档</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>归档</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>PrivateMark</name>
    <message>
        <source>In a private channel</source>
        <translation>位于私密频道</translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit profile</source>
        <translation>编辑资料</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A few words about you</source>
        <translation>简单介绍一下自己</translation>
    </message>
</context>
<context>
    <name>ProfileHeader</name>
    <message>
        <source>joined %1</source>
        <translation>%1加入</translation>
    </message>
    <message>
        <source>follows you</source>
        <translation>关注了你</translation>
    </message>
    <message>
        <source>Edit profile</source>
        <translation>编辑资料</translation>
    </message>
    <message>
        <source>Notes to self</source>
        <translation>给自己的备忘</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Imported · source</source>
        <translation>已导入 · 来源</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s) today</source>
        <translation>
            <numerusform>今天 %Ln 篇帖子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reply(s)</source>
        <translation>
            <numerusform>%Ln 条回复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln like(s) given</source>
        <translation>
            <numerusform>送出 %Ln 个赞</numerusform>
        </translation>
    </message>
    <message>
        <source>account deleted</source>
        <translation>账号已删除</translation>
    </message>
    <message>
        <source>suspended</source>
        <translation>已禁言</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>not a member here</source>
        <translation>不是这里的成员</translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message>
        <source>Profile</source>
        <translation>个人资料</translation>
    </message>
    <message>
        <source>Block…</source>
        <translation>屏蔽…</translation>
    </message>
    <message>
        <source>%1 following</source>
        <translation>关注 %1 人</translation>
    </message>
    <message>
        <source>Posts</source>
        <translation>帖子</translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation>还没有帖子</translation>
    </message>
    <message>
        <source>Press Ctrl+N to write your first post.</source>
        <translation>按 Ctrl+N 写第一篇。</translation>
    </message>
    <message>
        <source>Follow them to see their future posts on Home.</source>
        <translation>关注对方，第一篇帖子就会出现在你的主页。</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Not following anyone yet</source>
        <translation>还没有关注任何人</translation>
    </message>
    <message>
        <source>No followers yet</source>
        <translation>还没有关注者</translation>
    </message>
    <message>
        <source>Following a member brings their posts and reposts to Home.</source>
        <translation>关注成员后，对方的帖子和转发会出现在主页。</translation>
    </message>
    <message>
        <source>Find members</source>
        <translation>查找成员</translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln 篇帖子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follower(s)</source>
        <translation>
            <numerusform>%Ln 位关注者</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProgressBar</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>QuietMenu</name>
    <message>
        <source>Turn off do not disturb</source>
        <translation>关闭勿扰</translation>
    </message>
</context>
<context>
    <name>QuotePage</name>
    <message>
        <source>Repost with a comment</source>
        <translation>转发并评论</translation>
    </message>
</context>
<context>
    <name>QuotedPost</name>
    <message>
        <source>Quoted from %1: %2</source>
        <translation>引用自 %1：%2</translation>
    </message>
    <message>
        <source>The quoted post is not available.</source>
        <translation>被引用的帖子已不可用。</translation>
    </message>
</context>
<context>
    <name>ReactionBar</name>
    <message>
        <source>Remove your reaction</source>
        <translation>撤回你的表情</translation>
    </message>
    <message>
        <source>Add your reaction</source>
        <translation>添加这个表情</translation>
    </message>
</context>
<context>
    <name>ReminderDialog</name>
    <message>
        <source>Remind me of this post</source>
        <translation>提醒我查看此帖</translation>
    </message>
    <message>
        <source>Set reminder</source>
        <translation>设置提醒</translation>
    </message>
    <message>
        <source>Write the time like this: %1</source>
        <translation>请按此格式填写时间：%1</translation>
    </message>
    <message>
        <source>That time has passed.</source>
        <translation>该时间已过。</translation>
    </message>
    <message>
        <source>In an hour</source>
        <translation>一小时后</translation>
    </message>
    <message>
        <source>Tomorrow morning</source>
        <translation>明天早上</translation>
    </message>
    <message>
        <source>In a week</source>
        <translation>一周后</translation>
    </message>
    <message>
        <source>Or at this time</source>
        <translation>或指定时间</translation>
    </message>
    <message>
        <source>Only you can see it. Each of your devices reminds you, also offline.</source>
        <translation>只有你能看到。你的每台设备都会提醒你，离线时也一样。</translation>
    </message>
    <message>
        <source>Remove the reminder</source>
        <translation>移除提醒</translation>
    </message>
</context>
<context>
    <name>ReminderNote</name>
    <message>
        <source>Reminder due since %1</source>
        <translation>提醒已于 %1 到期</translation>
    </message>
    <message>
        <source>Reminder for %1</source>
        <translation>将于 %1 提醒</translation>
    </message>
</context>
<context>
    <name>RemoveCommunityDialog</name>
    <message>
        <source>Leave “%1” on this computer?</source>
        <translation>在这台电脑上退出“%1”？</translation>
    </message>
    <message>
        <source>Remove “%1” from Belfry?</source>
        <translation>从 Belfry 中移除“%1”？</translation>
    </message>
    <message>
        <source>This computer holds the original, so its files are set aside and not deleted. If you share it, the other members can no longer sync.</source>
        <translation>原始数据在这台电脑上，因此文件会另行存放，不会删除。如果你在共享它，其他成员将无法再同步。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) you wrote will not be sent, so this copy is set aside and not deleted.</source>
        <translation>
            <numerusform>你写的 %Ln 项内容将不会发出，因此这份副本会另行存放，不会删除。</numerusform>
        </translation>
    </message>
    <message>
        <source>This computer’s copy and your drafts are deleted.</source>
        <translation>这台电脑上的副本和你的草稿将被删除。</translation>
    </message>
    <message>
        <source>Your account and your posts stay, and you can sign in again later. To delete them, go to Settings, Account.</source>
        <translation>你的账号和帖子会保留，以后可以重新登录。如需删除，请前往“设置”中的“账号”。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>ReplyBox</name>
    <message>
        <source>Reply to the post instead</source>
        <translation>改为回复帖子</translation>
    </message>
    <message>
        <source>Write a reply…</source>
        <translation>写回复…</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Follow thread</source>
        <translation>关注讨论串</translation>
    </message>
    <message>
        <source>Get notified of later replies</source>
        <translation>在你之后有新回复时通知你</translation>
    </message>
</context>
<context>
    <name>ReplyCard</name>
    <message>
        <source>Show a reply from someone you blocked</source>
        <translation>显示已屏蔽成员的回复</translation>
    </message>
    <message>
        <source>↳ to %1</source>
        <translation>↳ 回复 %1</translation>
    </message>
    <message>
        <source>Go to the reply that this answers</source>
        <translation>跳到它所回应的回复</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show a reply with the muted word “%1”</source>
        <translation>显示含有静音词“%1”的回复</translation>
    </message>
    <message>
        <source>Quote in a reply</source>
        <translation>在回复中引用</translation>
    </message>
    <message>
        <source>Marked as the answer</source>
        <translation>已采纳为答案</translation>
    </message>
    <message>
        <source>React</source>
        <translation>添加表情</translation>
    </message>
</context>
<context>
    <name>ReportCard</name>
    <message>
        <source>@%1 reported @%2</source>
        <translation>@%1 举报了 @%2</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Delete it…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>ReportDialog</name>
    <message>
        <source>Report this reply</source>
        <translation>举报这条回复</translation>
    </message>
    <message>
        <source>Report this post</source>
        <translation>举报这篇帖子</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>举报</translation>
    </message>
    <message>
        <source>What is wrong with it?</source>
        <translation>它有什么问题？</translation>
    </message>
    <message>
        <source>Only the moderators and the admin will see your report and your name.</source>
        <translation>只有版主和管理员能看到举报内容和举报人。</translation>
    </message>
    <message>
        <source>Report this message</source>
        <translation>举报这条消息</translation>
    </message>
    <message>
        <source>The moderators and the admin will see this one text, your reason and your name.</source>
        <translation>版主和管理员将看到这一条内容、你的理由和你的名字。</translation>
    </message>
</context>
<context>
    <name>SaveChooser</name>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
</context>
<context>
    <name>SavedPage</name>
    <message>
        <source>Saved</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>No reminders</source>
        <translation>没有提醒</translation>
    </message>
    <message>
        <source>No bookmarks yet</source>
        <translation>还没有收藏</translation>
    </message>
    <message>
        <source>Choose “Remind me” in a post’s menu, and it comes back when you want it.</source>
        <translation>在帖子的菜单中选择“提醒我”，它就会按时回来。</translation>
    </message>
    <message>
        <source>Bookmark a post to find it here, on all your devices. Nobody else can see them.</source>
        <translation>收藏的帖子会出现在这里，并同步到你的所有设备。其他人看不到。</translation>
    </message>
</context>
<context>
    <name>ScheduledPage</name>
    <message>
        <source>Scheduled</source>
        <translation>定时发布</translation>
    </message>
    <message>
        <source>This was not posted. %1</source>
        <translation>未能发布。%1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Post now</source>
        <translation>立即发布</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Nothing is scheduled</source>
        <translation>没有定时帖子</translation>
    </message>
    <message>
        <source>When you write a post, choose “Later” to have it posted for you.</source>
        <translation>写帖子时选择“稍后”，即可到时自动发布。</translation>
    </message>
    <message>
        <source>Delete this scheduled post?</source>
        <translation>删除这篇定时帖子？</translation>
    </message>
    <message>
        <source>It will not be posted. This cannot be undone.</source>
        <translation>它将不会发布。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Search, or jump to a member or channel</source>
        <translation>搜索，或跳转到成员或频道</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>没有找到</translation>
    </message>
    <message>
        <source>Try fewer words, or check the name after from: or in:.</source>
        <translation>试试减少词语，或检查 from: 或 in: 后面的名称。</translation>
    </message>
</context>
<context>
    <name>SearchTips</name>
    <message>
        <source>Search posts, replies, files and your messages.</source>
        <translation>搜索帖子、回复和你的私信，不区分大小写和重音符号。</translation>
    </message>
    <message>
        <source>&quot;tide gauge&quot;</source>
        <translation>&quot;潮位 观测&quot;</translation>
    </message>
    <message>
        <source>These exact words</source>
        <translation>这些词，按此顺序</translation>
    </message>
    <message>
        <source>from:handle</source>
        <translation>from:用户名</translation>
    </message>
    <message>
        <source>Written by a member</source>
        <translation>某位成员写的</translation>
    </message>
    <message>
        <source>in:channel</source>
        <translation>in:频道</translation>
    </message>
    <message>
        <source>In a channel</source>
        <translation>在某个频道中</translation>
    </message>
    <message>
        <source>In your messages</source>
        <translation>在你的私信中</translation>
    </message>
    <message>
        <source>@name</source>
        <translation>@名字</translation>
    </message>
    <message>
        <source>Jump to a member</source>
        <translation>跳转到成员</translation>
    </message>
    <message>
        <source>#channel</source>
        <translation>#频道</translation>
    </message>
    <message>
        <source>Jump to a channel</source>
        <translation>跳转到频道</translation>
    </message>
    <message>
        <source>-word</source>
        <translation>-词语</translation>
    </message>
    <message>
        <source>Without this word</source>
        <translation>不含这个词</translation>
    </message>
    <message>
        <source>After a day, month or year; or before:</source>
        <translation>在某日、某月或某年之后；之前用 before:</translation>
    </message>
    <message>
        <source>With a file or a picture</source>
        <translation>带有文件或图片</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>General</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Muted words</source>
        <translation>静音词</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账号</translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Shared at %1</source>
        <translation>已共享于 %1</translation>
    </message>
    <message>
        <source>Share this community?</source>
        <translation>共享此社区？</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Everyone you invite gets a copy of every post and reply, also those already here, with the members’ profiles, likes, reposts and follows. A copy cannot be taken back.</source>
        <translation>你邀请的每个人都会得到所有帖子和回复（包括已有的）的副本，以及成员的资料、点赞、转发和关注。副本无法收回。</translation>
    </message>
    <message>
        <source>Private channels, messages and inboxes reach only the members they belong to. They are also stored on this computer.</source>
        <translation>私信、收件箱和屏蔽列表只发给其所属的成员，并存储在这台电脑上。</translation>
    </message>
    <message>
        <source>While Belfry is running, members on your network can connect to it, with encryption. At other times they work offline.</source>
        <translation>Belfry 运行时会接受来自你所在网络的加密连接。未运行时，其他人可离线使用。</translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation>停止共享</translation>
    </message>
    <message>
        <source>Stop sharing?</source>
        <translation>停止共享？</translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s) connected now will go offline.</source>
        <translation>
            <numerusform>当前连接着的 %Ln 位成员将会离线。</numerusform>
        </translation>
    </message>
    <message>
        <source>Members keep their copies, but nothing they write reaches anyone until you share again.</source>
        <translation>成员会保留各自的副本，但在你再次共享之前，他们写的内容不会送达任何人。</translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>New post</source>
        <translation>发帖</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation>未发送</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>All channels</source>
        <translation>所有频道</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <comment>posts</comment>
        <translation>
            <numerusform>%Ln 条新回复</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>Moderation</source>
        <translation>社区管理</translation>
    </message>
    <message>
        <source>Upcoming</source>
        <translation>近期活动</translation>
    </message>
    <message>
        <source>Scheduled</source>
        <translation>定时发布</translation>
    </message>
</context>
<context>
    <name>StaffBadge</name>
    <message>
        <source>Admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Moderator</source>
        <translation>版主</translation>
    </message>
</context>
<context>
    <name>SyncStatus</name>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Catching up, %1%</source>
        <translation>正在同步，%1%</translation>
    </message>
    <message>
        <source>Sending</source>
        <translation>正在发送</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>已是最新</translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation>正在离线工作</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>重新登录</translation>
    </message>
    <message>
        <source>Synced by belfryctl</source>
        <translation>由 belfryctl 同步</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>离线</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 项待发送</translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation>离线工作</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>立即重试</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>重新登录…</translation>
    </message>
    <message>
        <source>Show unsent items</source>
        <translation>查看未发送的内容</translation>
    </message>
</context>
<context>
    <name>TextMenu</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Open link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Copy link address</source>
        <translation>复制链接地址</translation>
    </message>
</context>
<context>
    <name>ThreadPage</name>
    <message>
        <source>Thread</source>
        <translation>讨论串</translation>
    </message>
    <message>
        <source>No replies yet. Be the first to reply.</source>
        <translation>还没有回复。来写第一条吧。</translation>
    </message>
    <message>
        <source>It may have been deleted. Choose another from the list.</source>
        <translation>它可能已被删除。请从列表中另选一项。</translation>
    </message>
</context>
<context>
    <name>ThreadPost</name>
    <message>
        <source>Quote in a reply</source>
        <translation>在回复中引用</translation>
    </message>
    <message>
        <source>Repost with a comment</source>
        <translation>转发并评论</translation>
    </message>
    <message>
        <source>React</source>
        <translation>添加表情</translation>
    </message>
</context>
<context>
    <name>ThreadTools</name>
    <message>
        <source>Unmute this thread</source>
        <translation>取消静音此讨论串</translation>
    </message>
    <message>
        <source>Stop following this thread</source>
        <translation>取消关注此讨论串</translation>
    </message>
    <message>
        <source>Follow this thread</source>
        <translation>关注此讨论串</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>取消收藏</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>收藏</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation>Ctrl+Z</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>TopicsPage</name>
    <message>
        <source>Topics</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>Latest activity</source>
        <translation>最新动态</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>热门</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>待回复</translation>
    </message>
    <message>
        <source>No topic is waiting for an answer</source>
        <translation>没有等待回复的话题</translation>
    </message>
    <message>
        <source>No topics yet</source>
        <translation>还没有话题</translation>
    </message>
    <message>
        <source>A post with a title is a topic.</source>
        <translation>带标题的帖子就是话题。</translation>
    </message>
    <message>
        <source>Start a topic</source>
        <translation>发起话题</translation>
    </message>
    <message>
        <source>A topic stays here until one of its replies is marked as the answer.</source>
        <translation>话题会一直留在这里，直到某条回复被采纳为答案。</translation>
    </message>
</context>
<context>
    <name>UpcomingPage</name>
    <message>
        <source>Upcoming</source>
        <translation>近期活动</translation>
    </message>
    <message>
        <source>Save all for your calendar</source>
        <translation>全部保存到日历文件</translation>
    </message>
    <message>
        <source>New event</source>
        <translation>新建活动</translation>
    </message>
    <message>
        <source>Coming up</source>
        <translation>即将开始</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>No past events</source>
        <translation>没有已结束的活动</translation>
    </message>
    <message>
        <source>Nothing is planned</source>
        <translation>暂无活动安排</translation>
    </message>
    <message>
        <source>Post an event, and members can say whether they are going.</source>
        <translation>发布一个活动，成员就可以回复是否参加。</translation>
    </message>
</context>
<context>
    <name>UpgradePage</name>
    <message>
        <source>Upgrading this community</source>
        <translation>正在升级此社区</translation>
    </message>
    <message>
        <source>This happens once after an update. Belfry makes a backup first.</source>
        <translation>更新后只需进行一次。Belfry 会先做备份。</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Start a community</source>
        <translation>创建社区</translation>
    </message>
    <message>
        <source>Another community</source>
        <translation>其他社区</translation>
    </message>
    <message>
        <source>Welcome to Belfry</source>
        <translation>欢迎使用 Belfry</translation>
    </message>
    <message>
        <source>You will be its first member, and its admin.</source>
        <translation>你将成为它的第一位成员和管理员。</translation>
    </message>
    <message>
        <source>Topics, a feed and messages for a club, lab or team. All of it is kept on this computer, and works with no network.</source>
        <translation>为社团、实验室或团队提供话题、动态和私信。一切都保存在这台电脑上，没有网络也能使用。</translation>
    </message>
    <message>
        <source>A new one, on this computer</source>
        <translation>在这台电脑上从头开始</translation>
    </message>
    <message>
        <source>Join a community</source>
        <translation>加入社区</translation>
    </message>
    <message>
        <source>With an invitation or an existing account</source>
        <translation>使用邀请或已有的账号</translation>
    </message>
    <message>
        <source>Import one</source>
        <translation>导入社区</translation>
    </message>
    <message>
        <source>Look around a sample</source>
        <translation>浏览示例</translation>
    </message>
    <message>
        <source>A made-up astronomy club to try things in</source>
        <translation>一个虚构的天文社团，与你自己的社区分开存放</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Community’s name</source>
        <translation>社区名称</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Read feeds</source>
        <translation>阅读订阅源</translation>
    </message>
    <message>
        <source>Each site gets a channel, which you can read and search offline. You can add more sites, and invite people, later.</source>
        <translation>每个网站对应一个频道，可以离线阅读和搜索。以后还可以添加网站、邀请他人。</translation>
    </message>
    <message>
        <source>From Slack, Discourse or Stack Exchange</source>
        <translation>来自 Slack、Discourse 或 Stack Exchange</translation>
    </message>
    <message>
        <source>Follow blogs and news, on your own</source>
        <translation>自己关注博客和新闻</translation>
    </message>
    <message>
        <source>Address of a site or its feed</source>
        <translation>网站或其订阅源的地址</translation>
    </message>
</context>
<context>
    <name>WholeTextDialog</name>
    <message>
        <source>The whole text</source>
        <translation>全文</translation>
    </message>
</context>
<context>
    <name>WritingMenu</name>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation>复制文字</translation>
    </message>
    <message>
        <source>Message @%1</source>
        <translation>给 @%1 发私信</translation>
    </message>
    <message>
        <source>Block @%1…</source>
        <translation>屏蔽 @%1…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Delete this reply?</source>
        <translation>删除这条回复？</translation>
    </message>
    <message>
        <source>Delete this post?</source>
        <translation>删除这篇帖子？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>它获得的赞也会一并删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Its replies will be deleted too. This cannot be undone.</source>
        <translation>它的回复、赞和转发也会一并删除。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Repost with a comment</source>
        <translation>转发并评论</translation>
    </message>
    <message>
        <source>Change the reminder…</source>
        <translation>更改提醒…</translation>
    </message>
    <message>
        <source>Remind me…</source>
        <translation>提醒我…</translation>
    </message>
    <message>
        <source>Unmute this thread</source>
        <translation>取消静音此讨论串</translation>
    </message>
    <message>
        <source>Mute this thread</source>
        <translation>静音此讨论串</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>举报…</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>移动…</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>移动到</translation>
    </message>
    <message>
        <source>Your text will be deleted. The replies will stay, because other members wrote some of them. This cannot be undone.</source>
        <translation>正文、点赞和转发会被删除。因为有他人的回复，回复会保留。此操作无法撤销。</translation>
    </message>
    <message>
        <source>Move this thread?</source>
        <translation>移动此讨论串？</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>React…</source>
        <translation>添加表情…</translation>
    </message>
    <message>
        <source>Unmark as the answer</source>
        <translation>取消采纳</translation>
    </message>
    <message>
        <source>Mark as the answer</source>
        <translation>采纳为答案</translation>
    </message>
    <message>
        <source>Close the poll…</source>
        <translation>结束投票…</translation>
    </message>
    <message>
        <source>Who liked or reacted</source>
        <translation>谁点了赞或添加了表情</translation>
    </message>
    <message>
        <source>Remove the bookmark</source>
        <translation>移除书签</translation>
    </message>
    <message>
        <source>Bookmark</source>
        <translation>加入书签</translation>
    </message>
    <message>
        <source>Close this poll?</source>
        <translation>结束这个投票？</translation>
    </message>
    <message>
        <source>Nobody can vote after that, and it cannot be reopened.</source>
        <translation>结束后任何人都不能再投票，也无法重新开启。</translation>
    </message>
    <message>
        <source>Close the poll</source>
        <translation>结束投票</translation>
    </message>
</context>
<context>
    <name>belfry::Actions</name>
    <message>
        <source>Reposted to your followers</source>
        <translation>已转发给你的关注者</translation>
    </message>
    <message>
        <source>Repost undone</source>
        <translation>已取消转发</translation>
    </message>
    <message>
        <source>You no longer follow @%1</source>
        <translation>已取消关注 @%1</translation>
    </message>
    <message>
        <source>You no longer follow #%1</source>
        <translation>已取消关注 #%1</translation>
    </message>
    <message>
        <source>You will be notified of new replies</source>
        <translation>有新回复时会通知你</translation>
    </message>
    <message>
        <source>You no longer follow this thread</source>
        <translation>已取消关注此讨论串</translation>
    </message>
    <message>
        <source>Blocked @%1</source>
        <translation>已屏蔽 @%1</translation>
    </message>
    <message>
        <source>Unblocked @%1</source>
        <translation>已取消屏蔽 @%1</translation>
    </message>
    <message>
        <source>Post deleted</source>
        <translation>帖子已删除</translation>
    </message>
    <message>
        <source>Reply deleted</source>
        <translation>回复已删除</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Bookmarked</source>
        <translation>已收藏</translation>
    </message>
    <message>
        <source>Bookmark removed</source>
        <translation>已取消收藏</translation>
    </message>
    <message>
        <source>Reminder set</source>
        <translation>提醒已设置</translation>
    </message>
    <message>
        <source>Reminder removed</source>
        <translation>提醒已移除</translation>
    </message>
    <message>
        <source>Muted. You will still be notified if someone mentions you.</source>
        <translation>已静音。只有提及你时才会通知。</translation>
    </message>
    <message>
        <source>No longer muted</source>
        <translation>已取消静音</translation>
    </message>
    <message>
        <source>You will be notified of every post in #%1</source>
        <translation>#%1 每有新帖都会通知你</translation>
    </message>
    <message>
        <source>You will no longer be notified of posts in #%1</source>
        <translation>已取消订阅 #%1 的通知</translation>
    </message>
    <message>
        <source>Marked as the answer</source>
        <translation>已采纳为答案</translation>
    </message>
    <message>
        <source>No longer marked as the answer</source>
        <translation>已取消采纳</translation>
    </message>
</context>
<context>
    <name>belfry::AttachmentEditor</name>
    <message>
        <source>Only files on this computer can be attached. Paste an address as a link instead.</source>
        <translation>只能添加这台电脑上的文件。网址请作为链接粘贴。</translation>
    </message>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
</context>
<context>
    <name>belfry::AudienceChange</name>
    <message>
        <source>Every member will be able to read it, with all its replies and files.</source>
        <translation>所有成员都将能阅读它，包括全部回复和文件。</translation>
    </message>
    <message>
        <source>Only these members will be able to read it: %1. Any reposts of it will be removed.</source>
        <translation>只有以下成员能阅读：%1。其他人将无法再看到，相关转发也会撤回。</translation>
    </message>
    <message>
        <source>These members will gain access: %1.</source>
        <translation>以下成员将能看到：%1。</translation>
    </message>
    <message>
        <source>These members will lose access: %1.</source>
        <translation>以下成员将无法再看到：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另外 %Ln 人</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::AuditWording</name>
    <message>
        <source>%1 made @%2 an ordinary member.</source>
        <translation>%1 将 @%2 改为普通成员。</translation>
    </message>
    <message>
        <source>%1 made @%2 a moderator.</source>
        <translation>%1 将 @%2 设为版主。</translation>
    </message>
    <message>
        <source>%1 made @%2 the admin.</source>
        <translation>%1 将 @%2 设为管理员。</translation>
    </message>
    <message>
        <source>%1 suspended @%2.</source>
        <translation>%1 禁言了 @%2。</translation>
    </message>
    <message>
        <source>%1 ended the suspension of @%2.</source>
        <translation>%1 解除了对 @%2 的禁言。</translation>
    </message>
    <message>
        <source>%1 removed @%2.</source>
        <translation>%1 移除了 @%2。</translation>
    </message>
    <message>
        <source>%1 removed @%2 and deleted everything they wrote.</source>
        <translation>%1 移除了 @%2，并删除了其全部内容。</translation>
    </message>
    <message>
        <source>%1 took @%2 out of #%3.</source>
        <translation>%1 将 @%2 移出了 #%3。</translation>
    </message>
    <message>
        <source>%1 deleted their account.</source>
        <translation>%1 删除了自己的账号。</translation>
    </message>
    <message>
        <source>%1 made an invitation.</source>
        <translation>%1 创建了一个邀请。</translation>
    </message>
    <message>
        <source>%1 made an invitation for %3 people.</source>
        <translation>%1 创建了一个可供 %3 人使用的邀请。</translation>
    </message>
    <message>
        <source>%1 made a sign-in link for @%2.</source>
        <translation>%1 为 @%2 创建了登录链接。</translation>
    </message>
    <message>
        <source>%1 made a link that resets the password of @%2.</source>
        <translation>%1 创建了重置 @%2 密码的链接。</translation>
    </message>
    <message>
        <source>%1 revoked an invitation.</source>
        <translation>%1 撤销了一个邀请。</translation>
    </message>
    <message>
        <source>%1 revoked the sign-in link for @%2.</source>
        <translation>%1 撤销了 @%2 的登录链接。</translation>
    </message>
    <message>
        <source>%1 changed the community’s settings.</source>
        <translation>%1 更改了社区设置。</translation>
    </message>
    <message>
        <source>%1 renamed the community “%2”.</source>
        <translation>%1 将社区改名为“%2”。</translation>
    </message>
    <message>
        <source>%1 made #%2 private.</source>
        <translation>%1 将 #%2 设为私密。</translation>
    </message>
    <message>
        <source>%1 renamed #%2 to #%3.</source>
        <translation>%1 将 #%2 改名为 #%3。</translation>
    </message>
    <message>
        <source>%1 changed the description of #%2.</source>
        <translation>%1 更改了 #%2 的简介。</translation>
    </message>
    <message>
        <source>%1 archived #%2.</source>
        <translation>%1 归档了 #%2。</translation>
    </message>
    <message>
        <source>%1 reopened #%2.</source>
        <translation>%1 重新开放了 #%2。</translation>
    </message>
    <message>
        <source>%1 let only moderators post in #%2.</source>
        <translation>%1 将 #%2 设为仅版主可发帖。</translation>
    </message>
    <message>
        <source>%1 let everyone post in #%2.</source>
        <translation>%1 将 #%2 设为所有人可发帖。</translation>
    </message>
    <message>
        <source>%1 made new members follow #%2.</source>
        <translation>%1 让新成员自动关注 #%2。</translation>
    </message>
    <message>
        <source>%1 stopped new members from following #%2 automatically.</source>
        <translation>%1 不再让新成员自动关注 #%2。</translation>
    </message>
    <message>
        <source>%1 deleted #%2.</source>
        <translation>%1 删除了 #%2。</translation>
    </message>
    <message>
        <source>%1 deleted #%2 and all its posts.</source>
        <translation>%1 删除了 #%2 及其全部帖子。</translation>
    </message>
    <message>
        <source>%1 pinned a thread.</source>
        <translation>%1 置顶了一篇帖子。</translation>
    </message>
    <message>
        <source>%1 unpinned a thread.</source>
        <translation>%1 取消置顶了一篇帖子。</translation>
    </message>
    <message>
        <source>%1 locked a thread.</source>
        <translation>%1 锁定了一篇帖子。</translation>
    </message>
    <message>
        <source>%1 unlocked a thread.</source>
        <translation>%1 解锁了一篇帖子。</translation>
    </message>
    <message>
        <source>%1 moved a thread to #%3.</source>
        <translation>%1 将一篇帖子移到了 #%3。</translation>
    </message>
    <message>
        <source>%1 took a thread out of its channel.</source>
        <translation>%1 将一篇帖子移出了所在频道。</translation>
    </message>
    <message>
        <source>%1 deleted a post by @%3.</source>
        <translation>%1 删除了 @%3 的一篇帖子。</translation>
    </message>
    <message>
        <source>%1 deleted a reply by @%3.</source>
        <translation>%1 删除了 @%3 的一条回复。</translation>
    </message>
    <message>
        <source>%1 closed another member’s poll.</source>
        <translation>%1 结束了另一位成员的投票。</translation>
    </message>
    <message>
        <source>%1 marked the answer to another member’s question.</source>
        <translation>%1 为另一位成员的问题采纳了答案。</translation>
    </message>
    <message>
        <source>%1 unmarked the answer to another member’s question.</source>
        <translation>%1 取消了另一位成员的问题所采纳的答案。</translation>
    </message>
    <message>
        <source>%1 dismissed a report.</source>
        <translation>%1 驳回了一条举报。</translation>
    </message>
    <message>
        <source>%1 deleted a reported text.</source>
        <translation>%1 删除了一条被举报的内容。</translation>
    </message>
    <message>
        <source>The community was restored from a backup. Recent changes to passwords, devices and members may have been undone.</source>
        <translation>社区已从备份恢复。最近对密码、设备和成员所做的更改可能已被撤销。</translation>
    </message>
    <message>
        <source>Someone at the server</source>
        <translation>服务器上的操作者</translation>
    </message>
    <message>
        <source>%1 let anyone on the web read #%2.</source>
        <translation>%1 将 #%2 对外公开。</translation>
    </message>
    <message>
        <source>%1 closed #%2 to everyone but members.</source>
        <translation>%1 将 #%2 改为仅成员可见。</translation>
    </message>
    <message>
        <source>%1 made sign-in links for all imported members.</source>
        <translation>%1 为所有导入的成员生成了登录链接。</translation>
    </message>
    <message>
        <source>%1 added a feed to #%2.</source>
        <translation>%1 向 #%2 添加了订阅源。</translation>
    </message>
    <message>
        <source>%1 removed a feed from #%2.</source>
        <translation>%1 从 #%2 移除了订阅源。</translation>
    </message>
</context>
<context>
    <name>belfry::AutostartEntry</name>
    <message>
        <source>%1 cannot be changed. Is the disk full or read-only?</source>
        <translation>无法更改 %1。磁盘是否已满或只读？</translation>
    </message>
</context>
<context>
    <name>belfry::BusNotifier</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
</context>
<context>
    <name>belfry::Communities</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>belfry::Composer</name>
    <message>
        <source>This was edited on another device after you began. Save again to replace that text, or cancel to read it.</source>
        <translation>你开始编辑后，这段内容在另一台设备上被修改过。再次保存会替换那个版本；取消则可以先查看。</translation>
    </message>
</context>
<context>
    <name>belfry::ConversationActions</name>
    <message>
        <source>Muted. Its messages will not reach your inbox.</source>
        <translation>已静音。其中的消息不会进入你的收件箱。</translation>
    </message>
    <message>
        <source>No longer muted</source>
        <translation>已取消静音</translation>
    </message>
    <message>
        <source>Conversation archived</source>
        <translation>对话已归档</translation>
    </message>
    <message>
        <source>Back among your conversations</source>
        <translation>已移回对话列表</translation>
    </message>
</context>
<context>
    <name>belfry::ConversationDetails</name>
    <message>
        <source>Message deleted</source>
        <translation>消息已删除</translation>
    </message>
</context>
<context>
    <name>belfry::DraftFiles</name>
    <message>
        <source>“%1” was not attached. %2</source>
        <translation>未能添加“%1”。%2</translation>
    </message>
</context>
<context>
    <name>belfry::DraftMentions</name>
    <message>
        <source>Only moderators can notify @everyone, so this will notify nobody.</source>
        <translation>只有版主可以使用 @everyone，因此这不会通知任何人。</translation>
    </message>
    <message numerus="yes">
        <source>@everyone will notify %Ln member(s).</source>
        <translation>
            <numerusform>@everyone 将通知 %Ln 位成员。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::EventActions</name>
    <message>
        <source>Saved. Everyone who is going will be told.</source>
        <translation>已保存。所有参加者都会收到通知。</translation>
    </message>
    <message>
        <source>Saved as %1. Open it to add it to your calendar.</source>
        <translation>已保存为 %1。打开它即可添加到日历。</translation>
    </message>
</context>
<context>
    <name>belfry::FeedActions</name>
    <message>
        <source>Feeds added: %1.</source>
        <translation>已添加订阅源：%1。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>未导入：%1</translation>
    </message>
    <message>
        <source>The feed is removed, and its posts stay</source>
        <translation>订阅源已移除，其帖子仍保留</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>belfry::FileSaver</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>正在下载…</translation>
    </message>
    <message>
        <source>It will be saved when you are online, if Belfry is still open</source>
        <translation>联网后将保存，届时 Belfry 须保持打开</translation>
    </message>
</context>
<context>
    <name>belfry::ImportJob</name>
    <message>
        <source>%1 Nothing was imported.</source>
        <translation>%1未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 What was added stays. Import the same again to add the rest.</source>
        <translation>%1 已添加的内容会保留。再次导入即可添加其余部分。</translation>
    </message>
</context>
<context>
    <name>belfry::InboxPopups</name>
    <message numerus="yes">
        <source>%n new notification(s)</source>
        <translation>
            <numerusform>%n 条新通知</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::InboxRow</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1和%2</translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 and %n other(s)</source>
        <translation>
            <numerusform>%1、%2和另外 %n 人</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 posted in %2</source>
        <translation>%1 在 %2 发了帖</translation>
    </message>
    <message>
        <source>%1 mentioned you in %2</source>
        <translation>%1 在 %2 中提到了你</translation>
    </message>
    <message>
        <source>%1 replied to you in %2</source>
        <translation>%1 在 %2 中回复了你</translation>
    </message>
    <message>
        <source>%1 replied to %2</source>
        <translation>%1 回复了 %2</translation>
    </message>
</context>
<context>
    <name>belfry::Joiner</name>
    <message>
        <source>Another community, “%1”, is served at this address.</source>
        <translation>此地址上是另一个社区“%1”。</translation>
    </message>
    <message>
        <source>This invitation has been used, or has expired. Ask for a new one, or sign in if you are a member already.</source>
        <translation>这个邀请已被使用或已过期。请索要新的邀请；如果你已是成员，请直接登录。</translation>
    </message>
</context>
<context>
    <name>belfry::LinkOpener</name>
    <message>
        <source>An import is under way. Try again when it is done.</source>
        <translation>正在导入。请等完成后重试。</translation>
    </message>
    <message>
        <source>It belongs to a community that you have not joined on this computer. Ask whoever sent it for an invitation.</source>
        <translation>它属于一个你尚未在这台电脑上加入的社区。请向发送者索要邀请。</translation>
    </message>
</context>
<context>
    <name>belfry::LinkTarget</name>
    <message>
        <source>It is too long to be a Belfry link.</source>
        <translation>它比 Belfry 的任何链接都长。</translation>
    </message>
    <message>
        <source>It does not begin with %1.</source>
        <translation>它不是以 %1 开头的。</translation>
    </message>
    <message>
        <source>It does not lead anywhere in Belfry. Was the whole link copied?</source>
        <translation>Belfry 不认识它指向的位置。是否复制完整了？</translation>
    </message>
</context>
<context>
    <name>belfry::MemberSetup</name>
    <message>
        <source>general</source>
        <translation>综合</translation>
    </message>
    <message>
        <source>My feeds</source>
        <translation>我的订阅</translation>
    </message>
</context>
<context>
    <name>belfry::MembershipActions</name>
    <message>
        <source>Added @%1</source>
        <translation>已添加 @%1</translation>
    </message>
    <message>
        <source>Took @%1 out</source>
        <translation>已移出 @%1</translation>
    </message>
    <message>
        <source>You have left</source>
        <translation>你已退出</translation>
    </message>
</context>
<context>
    <name>belfry::ModerationActions</name>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>No longer pinned</source>
        <translation>已取消置顶</translation>
    </message>
    <message>
        <source>Locked. Only moderators can reply.</source>
        <translation>已锁定。只有版主可以回复。</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>Taken out of its channel</source>
        <translation>已移出频道</translation>
    </message>
    <message>
        <source>Moved to #%1</source>
        <translation>已移动到 #%1</translation>
    </message>
    <message>
        <source>@%1 is suspended</source>
        <translation>@%1 已被禁言</translation>
    </message>
    <message>
        <source>@%1 can write again</source>
        <translation>@%1 可以重新发言了</translation>
    </message>
    <message>
        <source>@%1 has been removed</source>
        <translation>已移除 @%1</translation>
    </message>
    <message>
        <source>@%1 is a moderator</source>
        <translation>@%1 已成为版主</translation>
    </message>
    <message>
        <source>@%1 is no longer a moderator</source>
        <translation>@%1 不再是版主</translation>
    </message>
    <message>
        <source>@%1 is the admin</source>
        <translation>@%1 已成为管理员</translation>
    </message>
    <message>
        <source>Reported to the moderators</source>
        <translation>已举报给版主</translation>
    </message>
    <message>
        <source>#%1 is private</source>
        <translation>#%1 已设为私密</translation>
    </message>
    <message>
        <source>#%1 is archived</source>
        <translation>#%1 已归档</translation>
    </message>
    <message>
        <source>#%1 is open again</source>
        <translation>#%1 已重新开放</translation>
    </message>
    <message>
        <source>#%1 has been deleted</source>
        <translation>#%1 已删除</translation>
    </message>
</context>
<context>
    <name>belfry::OpenCommunity</name>
    <message>
        <source>All your posts are here already</source>
        <translation>它们都已在这里了</translation>
    </message>
    <message>
        <source>Posts brought: %1</source>
        <translation>已迁入的帖子：%1</translation>
    </message>
    <message>
        <source>The daily backup was not made. %1</source>
        <translation>每日备份未能完成。%1</translation>
    </message>
</context>
<context>
    <name>belfry::OutboxModel</name>
    <message>
        <source>Something that could not be read</source>
        <translation>无法读取的内容</translation>
    </message>
</context>
<context>
    <name>belfry::Participants</name>
    <message>
        <source>Liked</source>
        <translation>点赞</translation>
    </message>
    <message>
        <source>Reposted</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>可能参加</translation>
    </message>
    <message>
        <source>Not going</source>
        <translation>不参加</translation>
    </message>
</context>
<context>
    <name>belfry::PasswordChange</name>
    <message>
        <source>This needs the server, and you are working offline.</source>
        <translation>此操作需要连接服务器，而你正在离线工作。</translation>
    </message>
    <message>
        <source>That is not your current password.</source>
        <translation>当前密码不正确。</translation>
    </message>
</context>
<context>
    <name>belfry::PollActions</name>
    <message>
        <source>Poll closed</source>
        <translation>投票已结束</translation>
    </message>
</context>
<context>
    <name>belfry::PostDraft</name>
    <message>
        <source>The time to post this has passed. Choose a later one, or post it now.</source>
        <translation>发布时间已过。请选择更晚的时间，或立即发布。</translation>
    </message>
    <message>
        <source>The poll would close before anyone could vote. Choose a later time.</source>
        <translation>投票会在任何人投票之前截止。请选择更晚的时间。</translation>
    </message>
</context>
<context>
    <name>belfry::Quiet</name>
    <message>
        <source>Do not disturb until %1</source>
        <translation>勿扰至 %1</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>勿扰</translation>
    </message>
    <message>
        <source>Quiet hours until %1</source>
        <translation>安静时段至 %1</translation>
    </message>
    <message>
        <source>For 30 minutes</source>
        <translation>30 分钟</translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation>1 小时</translation>
    </message>
    <message>
        <source>For 4 hours</source>
        <translation>4 小时</translation>
    </message>
    <message>
        <source>Until the morning</source>
        <translation>直到早上</translation>
    </message>
    <message>
        <source>Until I turn it off</source>
        <translation>直到我关闭</translation>
    </message>
</context>
<context>
    <name>belfry::Reason</name>
    <message>
        <source>not_an_address</source>
        <comment>That is neither an invitation (belfry://…) nor a server&apos;s address.</comment>
        <translation>这既不是邀请（belfry://…），也不是服务器地址。</translation>
    </message>
    <message>
        <source>damaged_fingerprint</source>
        <comment>The link&apos;s fingerprint is damaged. Was all of the link copied?</comment>
        <translation>链接中的指纹已损坏。是否复制了完整的链接？</translation>
    </message>
    <message>
        <source>invitation_for_another</source>
        <comment>This invitation is for another handle.</comment>
        <translation>此邀请是给另一个用户名的。</translation>
    </message>
    <message>
        <source>signup_closed</source>
        <comment>This community takes no new members.</comment>
        <translation>此社区不接收新成员。</translation>
    </message>
    <message>
        <source>invitation_needed</source>
        <comment>This community is joined by invitation. Ask its admin for one.</comment>
        <translation>此社区须经邀请才能加入。请向其管理员索取邀请。</translation>
    </message>
    <message>
        <source>has_password</source>
        <comment>This member has a password already, and signs in with that.</comment>
        <translation>此成员已有密码，请用密码登录。</translation>
    </message>
    <message>
        <source>confirm_with_handle</source>
        <comment>To delete your account, confirm with your handle.</comment>
        <translation>要删除账号，请输入你的用户名以确认。</translation>
    </message>
    <message>
        <source>hand_over_first</source>
        <comment>Make another member the admin first.</comment>
        <translation>请先将另一位成员设为管理员。</translation>
    </message>
    <message>
        <source>device_unknown</source>
        <comment>This device is no longer signed in. Sign in again with your password.</comment>
        <translation>此设备已不再处于登录状态。请用密码重新登录。</translation>
    </message>
    <message>
        <source>no_such_device</source>
        <comment>That device is not signed in to your account.</comment>
        <translation>你没有这台设备。</translation>
    </message>
    <message>
        <source>only_admin_invites</source>
        <comment>Only the admin can invite.</comment>
        <translation>只有管理员可以邀请。</translation>
    </message>
    <message>
        <source>no_address</source>
        <comment>This community has no address yet. Serve or share it first.</comment>
        <translation>此社区还没有地址。请先部署或共享它。</translation>
    </message>
    <message>
        <source>invitation_unknown</source>
        <comment>This invitation has been used or revoked, or was not made here. Ask for a new one.</comment>
        <translation>此邀请已被使用或撤销，或者不是这里发出的。请索取新的邀请。</translation>
    </message>
    <message>
        <source>invitation_expired</source>
        <comment>This invitation has expired. Ask for a new one.</comment>
        <translation>此邀请已过期。请索取新的邀请。</translation>
    </message>
    <message>
        <source>invitation_days_range</source>
        <comment>An invitation lasts from 1 to %1 days.</comment>
        <translation>邀请的有效期为 1 到 %1 天。</translation>
    </message>
    <message>
        <source>invitation_uses_range</source>
        <comment>An invitation has from 1 to %1 uses.</comment>
        <translation>一个邀请可使用 1 到 %1 次。</translation>
    </message>
    <message>
        <source>claim_has_one_use</source>
        <comment>An invitation for an existing member has one use.</comment>
        <translation>针对现有成员的邀请只能使用一次。</translation>
    </message>
    <message>
        <source>reset_needs_member</source>
        <comment>Name the member whose password is to be reset.</comment>
        <translation>请指明要重置密码的成员。</translation>
    </message>
    <message>
        <source>account_deleted</source>
        <comment>This account has been deleted.</comment>
        <translation>此账号已被删除。</translation>
    </message>
    <message>
        <source>no_such_invitation</source>
        <comment>There is no such invitation. It may have been used up or revoked.</comment>
        <translation>没有这个邀请。它可能已用完或被撤销。</translation>
    </message>
    <message>
        <source>password_length</source>
        <comment>A password has from 8 to 256 characters.</comment>
        <translation>密码长度须为 8 到 256 个字符。</translation>
    </message>
    <message>
        <source>password_too_common</source>
        <comment>This password is too common, or too easy to guess. Try a few unrelated words.</comment>
        <translation>这个密码太常见，或太容易猜到。试试用几个不相关的词。</translation>
    </message>
    <message>
        <source>out_of_memory</source>
        <comment>The server is out of memory. Try again later.</comment>
        <translation>服务器内存不足。请稍后重试。</translation>
    </message>
    <message>
        <source>not_an_ordinary_file</source>
        <comment>%1 is not an ordinary file.</comment>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>path_taken</source>
        <comment>%1 is there already. It was left as it is.</comment>
        <translation>%1 已存在，未作改动。</translation>
    </message>
    <message>
        <source>cannot_write</source>
        <comment>%1 cannot be written: %2.</comment>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>backup_needed</source>
        <comment>The community must be backed up before this version can open it. %1</comment>
        <translation>必须先备份社区，此版本才能打开它。%1</translation>
    </message>
    <message>
        <source>cannot_read</source>
        <comment>%1 cannot be read: %2.</comment>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>backup_damaged</source>
        <comment>The backup %1 is damaged or cut off. Nothing was changed.</comment>
        <translation>备份 %1 已损坏或不完整。未作任何更改。</translation>
    </message>
    <message>
        <source>not_a_backup</source>
        <comment>%1 is not a Belfry backup. Nothing was changed.</comment>
        <translation>%1 不是 Belfry 备份。未作任何更改。</translation>
    </message>
    <message>
        <source>cannot_write_folder</source>
        <comment>%1 cannot be written. Is its disk full?</comment>
        <translation>无法写入 %1。磁盘是否已满？</translation>
    </message>
    <message>
        <source>no_such_path</source>
        <comment>There is no file %1.</comment>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>log_not_merged</source>
        <comment>Part of %1 is still in the “-wal” file beside it. Make a backup of its folder, and restore that.</comment>
        <translation>%1 的一部分仍在旁边的“-wal”文件中。请备份其所在的文件夹，再恢复那份备份。</translation>
    </message>
    <message>
        <source>folder_in_use</source>
        <comment>Another program has %1 open. Stop it, then try again.</comment>
        <translation>另一个程序正打开着 %1。请先停止它，然后重试。</translation>
    </message>
    <message>
        <source>cannot_lock</source>
        <comment>%1 cannot be locked: %2.</comment>
        <translation>无法锁定 %1：%2。</translation>
    </message>
    <message>
        <source>channel_name_form</source>
        <comment>A channel&apos;s name is one line, with no spare spaces.</comment>
        <translation>频道名称只能有一行，且不能有多余的空格。</translation>
    </message>
    <message>
        <source>name_taken</source>
        <comment>The name “%1” is taken.</comment>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>name_looks_alike</source>
        <comment>This name looks too much like “%1”.</comment>
        <translation>这个名称与“%1”过于相似。</translation>
    </message>
    <message>
        <source>not_a_uuid</source>
        <comment>“%1” is not a UUID.</comment>
        <translation>“%1”不是 UUID。</translation>
    </message>
    <message>
        <source>cannot_make_folder</source>
        <comment>The folder %1 cannot be made. Is its place read-only, full, or a file?</comment>
        <translation>无法创建文件夹 %1。该位置是否只读、已满，或是一个文件？</translation>
    </message>
    <message>
        <source>network_file_system</source>
        <comment>%1 is on a network file system (%2), where a database can be damaged. Move the folder to a disk of this computer, and name it with --data.</comment>
        <translation>%1 位于网络文件系统（%2）上，数据库在那里可能损坏。请把文件夹移到本机磁盘，并用 --data 指定。</translation>
    </message>
    <message>
        <source>not_on_replica</source>
        <comment>%1 is done where the community is served, not on a copy of it.</comment>
        <translation>%1须在社区的服务器上进行，不能在副本上进行。</translation>
    </message>
    <message>
        <source>description_too_long</source>
        <comment>A description is at most %1 characters.</comment>
        <translation>描述最多 %1 个字符。</translation>
    </message>
    <message>
        <source>description_not_text</source>
        <comment>The description is not valid text.</comment>
        <translation>描述不是有效的文本。</translation>
    </message>
    <message>
        <source>picture_size</source>
        <comment>A picture has a width and a height, both above zero.</comment>
        <translation>图片的宽度和高度都必须大于零。</translation>
    </message>
    <message>
        <source>picture_too_large</source>
        <comment>A picture is at most %1 megapixels.</comment>
        <translation>图片最大为 %1 百万像素。</translation>
    </message>
    <message>
        <source>no_such_file</source>
        <comment>There is no such file.</comment>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>too_many_files</source>
        <comment>At most %1 files can be attached.</comment>
        <translation>最多可添加 %1 个文件。</translation>
    </message>
    <message>
        <source>avatar_too_large</source>
        <comment>A profile picture is at most %1 MiB.</comment>
        <translation>头像最大为 %1 MiB。</translation>
    </message>
    <message>
        <source>not_a_hash</source>
        <comment>A file goes by its SHA-256, as 64 lower-case hex digits.</comment>
        <translation>文件以其 SHA-256 标识，即 64 位小写十六进制数字。</translation>
    </message>
    <message>
        <source>file_not_here</source>
        <comment>This file is not on this computer.</comment>
        <translation>此文件不在这台电脑上。</translation>
    </message>
    <message>
        <source>file_empty</source>
        <comment>The file is empty.</comment>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>file_too_large</source>
        <comment>A file is at most %1 MiB.</comment>
        <translation>文件最大为 %1 MiB。</translation>
    </message>
    <message>
        <source>file_damaged</source>
        <comment>This file is damaged. Attaching a good copy of it anywhere repairs it.</comment>
        <translation>此文件已损坏。在任何地方附加一份完好的副本即可修复。</translation>
    </message>
    <message>
        <source>no_such_piece</source>
        <comment>No piece of the file begins at this offset.</comment>
        <translation>文件没有从此偏移量开始的分片。</translation>
    </message>
    <message>
        <source>piece_size</source>
        <comment>Each piece of a file but the last is 256 KiB.</comment>
        <translation>除最后一片外，文件的每个分片都是 256 KiB。</translation>
    </message>
    <message>
        <source>keeps_all_files</source>
        <comment>This community lives on this computer, which keeps all of its files.</comment>
        <translation>此社区就在这台电脑上，它的所有文件都会保留。</translation>
    </message>
    <message>
        <source>negative_limit</source>
        <comment>The limit is a number of bytes, from zero up.</comment>
        <translation>上限是字节数，不能小于零。</translation>
    </message>
    <message>
        <source>file_not_downloaded</source>
        <comment>“%1” has not been downloaded. Open its post, then try again.</comment>
        <translation>“%1”尚未下载。请打开它所在的帖子，然后重试。</translation>
    </message>
    <message>
        <source>row_lacks_attribute</source>
        <comment>The row has no %1.</comment>
        <translation>该行缺少 %1。</translation>
    </message>
    <message>
        <source>not_a_number</source>
        <comment>%1 is “%2”, which is not a number.</comment>
        <translation>%1 为“%2”，不是数字。</translation>
    </message>
    <message>
        <source>not_a_date</source>
        <comment>%1 is “%2”, which is not a date like 2011-08-17T20:18:56.</comment>
        <translation>%1 为“%2”，不是形如 2011-08-17T20:18:56 的日期。</translation>
    </message>
    <message>
        <source>unexpected_root</source>
        <comment>Expected &lt;%1&gt;, found &lt;%2&gt;.</comment>
        <translation>应为 &lt;%1&gt;，实为 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>unexpected_element</source>
        <comment>Expected &lt;row&gt;, found &lt;%1&gt;.</comment>
        <translation>应为 &lt;row&gt;，实为 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>file_cut_off</source>
        <comment>The file is cut off.</comment>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>html_too_deep</source>
        <comment>The HTML is nested too deeply.</comment>
        <translation>HTML 嵌套过深。</translation>
    </message>
    <message>
        <source>html_too_long</source>
        <comment>The HTML is too long.</comment>
        <translation>HTML 过长。</translation>
    </message>
    <message>
        <source>not_a_dump</source>
        <comment>There is no %1 in %2. Choose the folder of an unpacked Stack Exchange dump.</comment>
        <translation>%2 中没有 %1。请选择解压后的 Stack Exchange 数据转储文件夹。</translation>
    </message>
    <message>
        <source>importing</source>
        <comment>Importing</comment>
        <translation>导入</translation>
    </message>
    <message>
        <source>site_needed</source>
        <comment>Name the site that the dump is from, such as cooking.stackexchange.com.</comment>
        <translation>请填写数据转储的来源站点，例如 cooking.stackexchange.com。</translation>
    </message>
    <message>
        <source>no_such_inbox_item</source>
        <comment>There is no such item in your inbox.</comment>
        <translation>你的收件箱中没有此项。</translation>
    </message>
    <message>
        <source>all_must_be_true</source>
        <comment>“all” can only be true.</comment>
        <translation>“all”只能为 true。</translation>
    </message>
    <message>
        <source>you_block_member</source>
        <comment>You have blocked this member. Unblock them first.</comment>
        <translation>你已屏蔽此成员。请先取消屏蔽。</translation>
    </message>
    <message>
        <source>cannot_reach_member</source>
        <comment>You cannot follow or message this member.</comment>
        <translation>你无法关注此成员或向其发送私信。</translation>
    </message>
    <message>
        <source>cannot_follow_self</source>
        <comment>You cannot follow yourself.</comment>
        <translation>你不能关注自己。</translation>
    </message>
    <message>
        <source>cannot_block_self</source>
        <comment>You cannot block yourself.</comment>
        <translation>你不能屏蔽自己。</translation>
    </message>
    <message>
        <source>handle_form</source>
        <comment>A handle is up to 30 of the letters A to Z, digits and underscores, with single hyphens inside.</comment>
        <translation>用户名最多 30 个字符，可用字母 A 到 Z、数字和下划线，中间可有单个连字符。</translation>
    </message>
    <message>
        <source>handle_taken</source>
        <comment>The handle “%1” is taken.</comment>
        <translation>用户名“%1”已被占用。</translation>
    </message>
    <message>
        <source>adding_member</source>
        <comment>Adding a member</comment>
        <translation>添加成员</translation>
    </message>
    <message>
        <source>one_follow_filter</source>
        <comment>Give “followers_of” or “followed_by”, not both.</comment>
        <translation>请提供“followers_of”或“followed_by”之一，不能同时提供。</translation>
    </message>
    <message>
        <source>channel_archived</source>
        <comment>This channel is archived.</comment>
        <translation>此频道已归档。</translation>
    </message>
    <message>
        <source>channel_staff_only</source>
        <comment>Only moderators post in this channel.</comment>
        <translation>只有版主可以在此频道发帖。</translation>
    </message>
    <message>
        <source>thread_locked</source>
        <comment>This thread is locked.</comment>
        <translation>此讨论串已锁定。</translation>
    </message>
    <message>
        <source>cannot_respond</source>
        <comment>You cannot reply to, repost or quote this member.</comment>
        <translation>你不能回复、转发或引用这位成员。</translation>
    </message>
    <message>
        <source>no_setting_given</source>
        <comment>Give “name” or “star_followers”.</comment>
        <translation>请提供“name”或“star_followers”。</translation>
    </message>
    <message>
        <source>star_followers_range</source>
        <comment>“star_followers” is at least 1.</comment>
        <translation>“star_followers”至少为 1。</translation>
    </message>
    <message>
        <source>text_too_long</source>
        <comment>The %1 has %2 characters; the limit is %3.</comment>
        <translation>%1有 %2 个字符，上限是 %3。</translation>
    </message>
    <message>
        <source>text_has_nul</source>
        <comment>The %1 holds a NUL character.</comment>
        <translation>%1含有 NUL 字符。</translation>
    </message>
    <message>
        <source>text_not_unicode</source>
        <comment>The %1 is not valid Unicode.</comment>
        <translation>%1不是有效的 Unicode。</translation>
    </message>
    <message>
        <source>text_empty</source>
        <comment>The %1 is empty.</comment>
        <translation>%1是空的。</translation>
    </message>
    <message>
        <source>text_hides_characters</source>
        <comment>The %1 holds a character that cannot be seen, or that turns text around.</comment>
        <translation>%1中含有不可见或会颠倒文字方向的字符。</translation>
    </message>
    <message>
        <source>title_field</source>
        <comment>title</comment>
        <translation>标题</translation>
    </message>
    <message>
        <source>text_field</source>
        <comment>text</comment>
        <translation>正文</translation>
    </message>
    <message>
        <source>message_field</source>
        <comment>message</comment>
        <translation>私信</translation>
    </message>
    <message>
        <source>name_field</source>
        <comment>name</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>bio_field</source>
        <comment>bio</comment>
        <translation>简介</translation>
    </message>
    <message>
        <source>channel_name_field</source>
        <comment>channel&apos;s name</comment>
        <translation>频道名称</translation>
    </message>
    <message>
        <source>muted_word_field</source>
        <comment>muted word</comment>
        <translation>静音词</translation>
    </message>
    <message>
        <source>no_such_message</source>
        <comment>There is no such message.</comment>
        <translation>没有这条私信。</translation>
    </message>
    <message>
        <source>description_field</source>
        <comment>description</comment>
        <translation>描述</translation>
    </message>
    <message>
        <source>cannot_remove_admin</source>
        <comment>The admin cannot be removed.</comment>
        <translation>管理员不能被移除。</translation>
    </message>
    <message>
        <source>reason_field</source>
        <comment>reason</comment>
        <translation>理由</translation>
    </message>
    <message>
        <source>own_writing</source>
        <comment>You wrote this, so you can edit or delete it yourself.</comment>
        <translation>这是你自己的内容，可以直接编辑或删除。</translation>
    </message>
    <message>
        <source>no_such_report</source>
        <comment>There is no such report. It may have been dealt with.</comment>
        <translation>没有这条举报。它可能已被处理。</translation>
    </message>
    <message>
        <source>no_such_role</source>
        <comment>A role is “member”, “moderator” or “admin”.</comment>
        <translation>角色只能是“member”、“moderator”或“admin”。</translation>
    </message>
    <message>
        <source>inactive_member_role</source>
        <comment>A suspended, removed or deleted member cannot have a role.</comment>
        <translation>已被停用、移除或删除的成员不能担任角色。</translation>
    </message>
    <message>
        <source>cannot_suspend_staff</source>
        <comment>A moderator or the admin cannot be suspended.</comment>
        <translation>不能禁言版主或管理员。</translation>
    </message>
    <message>
        <source>no_such_refused_item</source>
        <comment>There is no such item among those that were not sent.</comment>
        <translation>未发送的内容中没有此项。</translation>
    </message>
    <message>
        <source>command_too_large</source>
        <comment>A command for the server is at most 1 MiB.</comment>
        <translation>发给服务器的命令最大为 1 MiB。</translation>
    </message>
    <message>
        <source>no_such_outbox_item</source>
        <comment>There is no such item in the outbox.</comment>
        <translation>发件箱中没有此项。</translation>
    </message>
    <message>
        <source>already_sent</source>
        <comment>This has gone to the server already, and can no longer be cancelled.</comment>
        <translation>这项内容已发往服务器，无法再取消。</translation>
    </message>
    <message>
        <source>not_a_replica</source>
        <comment>This community lives on this computer. It has no server to sync with.</comment>
        <translation>此社区就在这台电脑上，没有可同步的服务器。</translation>
    </message>
    <message>
        <source>too_many_muted_words</source>
        <comment>You can mute at most %1 words.</comment>
        <translation>最多可静音 %1 个词。</translation>
    </message>
    <message>
        <source>cannot_store</source>
        <comment>This cannot be stored: %1</comment>
        <translation>无法保存：%1</translation>
    </message>
    <message>
        <source>edit_conflict</source>
        <comment>This was edited elsewhere after you began your edit.</comment>
        <translation>你开始编辑后，这段内容在别处被修改过。</translation>
    </message>
    <message>
        <source>only_author_edits</source>
        <comment>Only its author can edit this.</comment>
        <translation>只有作者可以编辑。</translation>
    </message>
    <message>
        <source>only_author_or_staff_deletes</source>
        <comment>Only its author, a moderator or the admin can delete this.</comment>
        <translation>只有作者、版主或管理员可以删除。</translation>
    </message>
    <message>
        <source>no_such_post</source>
        <comment>There is no such post.</comment>
        <translation>没有这篇帖子。</translation>
    </message>
    <message>
        <source>reply_of_another_post</source>
        <comment>The reply being answered belongs to another post.</comment>
        <translation>所回应的回复属于另一篇帖子。</translation>
    </message>
    <message>
        <source>no_such_reply</source>
        <comment>There is no such reply.</comment>
        <translation>没有这条回复。</translation>
    </message>
    <message>
        <source>views_range</source>
        <comment>A post gains from 1 to 10,000,000 views at a time.</comment>
        <translation>帖子每次可增加 1 到 10,000,000 次浏览。</translation>
    </message>
    <message>
        <source>frame_out_of_order</source>
        <comment>Frame %1 came where %2 was due.</comment>
        <translation>应收到第 %2 帧，却收到了第 %1 帧。</translation>
    </message>
    <message>
        <source>connection_silent</source>
        <comment>The connection has gone silent.</comment>
        <translation>连接已无响应。</translation>
    </message>
    <message>
        <source>remote_storage</source>
        <comment>The other side cannot use its storage just now.</comment>
        <translation>对方暂时无法使用其存储。</translation>
    </message>
    <message>
        <source>certificate_untrusted</source>
        <comment>The server&apos;s certificate cannot be trusted: %1.</comment>
        <translation>服务器的证书不可信：%1。</translation>
    </message>
    <message>
        <source>certificate_self_signed</source>
        <comment>It is self-signed, and the address has no fingerprint. Use a whole invitation link</comment>
        <translation>它是自签名的，而地址中没有指纹。请使用完整的邀请链接</translation>
    </message>
    <message>
        <source>certificate_not_pinned</source>
        <comment>The server&apos;s certificate is not the one that the invitation named.</comment>
        <translation>服务器的证书与邀请中指定的不一致。</translation>
    </message>
    <message>
        <source>not_one_emoji</source>
        <comment>A reaction is one emoji.</comment>
        <translation>一个回应只能是一个表情符号。</translation>
    </message>
    <message>
        <source>too_many_reactions</source>
        <comment>You can add at most %1 reactions to one text.</comment>
        <translation>对同一段内容，你最多可以添加 %1 个回应。</translation>
    </message>
    <message>
        <source>cannot_move</source>
        <comment>%1 cannot be moved to %2.</comment>
        <translation>无法将 %1 移动到 %2。</translation>
    </message>
    <message>
        <source>database_repaired</source>
        <comment>The database was damaged, and has been repaired.</comment>
        <translation>数据库曾损坏，现已修复。</translation>
    </message>
    <message>
        <source>fetching_again</source>
        <comment>What the server has will be fetched again.</comment>
        <translation>服务器上的内容将重新获取。</translation>
    </message>
    <message>
        <source>unsent_lost</source>
        <comment>Some of what was waiting to be sent could not be read.</comment>
        <translation>部分等待发送的内容无法读取。</translation>
    </message>
    <message>
        <source>damaged_file_moved</source>
        <comment>The damaged file is now in %1.</comment>
        <translation>损坏的文件现在位于 %1。</translation>
    </message>
    <message>
        <source>sign_in_without_member</source>
        <comment>The server did not say who signed in.</comment>
        <translation>服务器没有说明登录的是谁。</translation>
    </message>
    <message>
        <source>member_deleted</source>
        <comment>The server says that this member has been deleted.</comment>
        <translation>服务器称此成员已被删除。</translation>
    </message>
    <message>
        <source>frame_not_unpackable</source>
        <comment>The server sent a frame that cannot be unpacked.</comment>
        <translation>服务器发来的帧无法解压。</translation>
    </message>
    <message>
        <source>http_status</source>
        <comment>The address answered with HTTP status %1.</comment>
        <translation>该地址返回了 HTTP 状态 %1。</translation>
    </message>
    <message>
        <source>tls_mismatch</source>
        <comment>Does the address agree with the server on TLS (wss or ws)?</comment>
        <translation>地址与服务器的 TLS 设置是否一致（wss 或 ws）？</translation>
    </message>
    <message>
        <source>download_damaged</source>
        <comment>The file arrived damaged.</comment>
        <translation>收到的文件已损坏。</translation>
    </message>
    <message>
        <source>transfer_failed</source>
        <comment>A file could not be transferred: %1.</comment>
        <translation>文件传输失败：%1。</translation>
    </message>
    <message>
        <source>transfer_http_status</source>
        <comment>A file could not be transferred: HTTP status %1.</comment>
        <translation>文件传输失败：HTTP 状态 %1。</translation>
    </message>
    <message>
        <source>protocol_version</source>
        <comment>The server speaks another version of the protocol. Update Belfry.</comment>
        <translation>服务器使用另一版本的协议。请更新 Belfry。</translation>
    </message>
    <message>
        <source>another_community</source>
        <comment>Another community, “%1”, is served at this address. This copy was left as it is.</comment>
        <translation>此地址上是另一个社区“%1”。本副本未作改动。</translation>
    </message>
    <message>
        <source>folder_occupied</source>
        <comment>This folder holds a community of its own, which was left as it is. Join into another folder; you can then bring your posts over.</comment>
        <translation>此文件夹中已有一个社区，未作改动。请加入到另一个文件夹，之后可以迁入你的帖子。</translation>
    </message>
    <message>
        <source>copy_of_another</source>
        <comment>This copy is @%1&apos;s. Join into another folder.</comment>
        <translation>此副本属于 @%1。请加入到另一个文件夹。</translation>
    </message>
    <message>
        <source>server_unreachable</source>
        <comment>The server could not be reached. %1</comment>
        <translation>无法连接到服务器。%1</translation>
    </message>
    <message>
        <source>timed_out</source>
        <comment>It did not answer in time.</comment>
        <translation>它没有及时响应。</translation>
    </message>
    <message>
        <source>not_a_belfry_server</source>
        <comment>The server did not answer as a Belfry server does.</comment>
        <translation>该服务器的响应不像是 Belfry 服务器。</translation>
    </message>
    <message>
        <source>command_damaged</source>
        <comment>This is damaged. %1</comment>
        <translation>这项内容已损坏。%1</translation>
    </message>
    <message>
        <source>not_signed_in</source>
        <comment>This device is not signed in. Sign in with your password.</comment>
        <translation>此设备未登录。请用密码登录。</translation>
    </message>
    <message>
        <source>unexpected_frame</source>
        <comment>A “%1” frame was not expected.</comment>
        <translation>收到意外的“%1”帧。</translation>
    </message>
    <message>
        <source>signed_in_as_another</source>
        <comment>This copy belongs to another member than the one who signed in.</comment>
        <translation>此副本不属于刚登录的成员。</translation>
    </message>
    <message>
        <source>sync_paused</source>
        <comment>Sync is paused.</comment>
        <translation>同步已暂停。</translation>
    </message>
    <message>
        <source>sync_failed</source>
        <comment>The server could not be synced with. %1</comment>
        <translation>无法与服务器同步。%1</translation>
    </message>
    <message>
        <source>no_such_request</source>
        <comment>There is no request “%1”.</comment>
        <translation>没有“%1”这个请求。</translation>
    </message>
    <message>
        <source>id_taken</source>
        <comment>That id is taken.</comment>
        <translation>该 ID 已被占用。</translation>
    </message>
    <message>
        <source>no_such_member</source>
        <comment>There is no member “%1”.</comment>
        <translation>没有成员“%1”。</translation>
    </message>
    <message>
        <source>no_such_channel</source>
        <comment>There is no channel “%1”.</comment>
        <translation>没有频道“%1”。</translation>
    </message>
    <message>
        <source>post_emptied</source>
        <comment>This post has been deleted. Only its replies remain.</comment>
        <translation>此帖已删除，只剩下回复。</translation>
    </message>
    <message>
        <source>removed</source>
        <comment>You have been removed from this community.</comment>
        <translation>你已被移出此社区。</translation>
    </message>
    <message>
        <source>suspended</source>
        <comment>You are suspended. You can read, but not write.</comment>
        <translation>你已被禁言。可以阅读，但不能发言。</translation>
    </message>
    <message>
        <source>staff_only</source>
        <comment>Only a moderator or the admin can do this.</comment>
        <translation>只有版主或管理员可以执行此操作。</translation>
    </message>
    <message>
        <source>admin_only</source>
        <comment>Only the admin can do this.</comment>
        <translation>只有管理员可以执行此操作。</translation>
    </message>
    <message>
        <source>replica_of_another</source>
        <comment>A copy of a served community acts only as the member who joined with it.</comment>
        <translation>社区副本只能以加入时的那位成员的身份操作。</translation>
    </message>
    <message>
        <source>actor_needed</source>
        <comment>Say which member does this, with “as”.</comment>
        <translation>请用“as”指明由哪位成员执行。</translation>
    </message>
    <message>
        <source>wrong_password</source>
        <comment>The handle or the password is wrong.</comment>
        <translation>用户名或密码错误。</translation>
    </message>
    <message>
        <source>server_protocol_version</source>
        <comment>This server speaks version %1 of the protocol.</comment>
        <translation>此服务器使用第 %1 版协议。</translation>
    </message>
    <message>
        <source>address_rate_limited</source>
        <comment>There have been too many sign-in attempts from your network. Wait a minute.</comment>
        <translation>来自你的地址的密码尝试过多。请等一分钟。</translation>
    </message>
    <message>
        <source>too_many_sign_ins</source>
        <comment>Too many are signing in at once. Try again in a moment.</comment>
        <translation>同时登录的人太多。请稍后重试。</translation>
    </message>
    <message>
        <source>cannot_make_certificate</source>
        <comment>OpenSSL could not make a certificate.</comment>
        <translation>OpenSSL 未能生成证书。</translation>
    </message>
    <message>
        <source>certificate_expired</source>
        <comment>%1 holds a certificate that expired on %2.</comment>
        <translation>%1 中的证书已于 %2 过期。</translation>
    </message>
    <message>
        <source>members_register_themselves</source>
        <comment>Members of a served community register themselves.</comment>
        <translation>已部署的社区由成员自行注册。</translation>
    </message>
    <message>
        <source>too_many_commands</source>
        <comment>A frame holds at most 1,000 commands.</comment>
        <translation>一帧最多包含 1,000 条命令。</translation>
    </message>
    <message>
        <source>commands_rate_limited</source>
        <comment>You are sending a lot at once, so the server is slowing down for a moment.</comment>
        <translation>服务器暂时放慢了接收你的命令的速度。</translation>
    </message>
    <message>
        <source>files_rate_limited</source>
        <comment>You are sending a lot of files, so the server is slowing down for a moment.</comment>
        <translation>服务器暂时放慢了接收你的文件的速度。</translation>
    </message>
    <message>
        <source>hash_mismatch</source>
        <comment>The file that was sent does not match its hash.</comment>
        <translation>发送的文件与其哈希值不符。</translation>
    </message>
    <message>
        <source>quota_exceeded</source>
        <comment>Your files would pass the %1 MiB that this server keeps for each member. Deleting posts frees their space within a day.</comment>
        <translation>你的文件将超过此服务器为每位成员保留的 %1 MiB。删除帖子后，其空间会在一天内释放。</translation>
    </message>
    <message>
        <source>handle_rate_limited</source>
        <comment>Too many wrong passwords have been tried for this handle. Wait a minute, or sign in from a network that you have used before.</comment>
        <translation>此用户名的密码错误次数过多。请等一分钟，或从你用过的网络登录。</translation>
    </message>
    <message>
        <source>cannot_listen</source>
        <comment>Port %1 of %2 cannot be listened on: %3.</comment>
        <translation>无法监听 %2 的 %1 端口：%3。</translation>
    </message>
    <message>
        <source>serving</source>
        <comment>Serving</comment>
        <translation>提供服务</translation>
    </message>
    <message>
        <source>frames_rate_limited</source>
        <comment>Frames are coming too fast.</comment>
        <translation>数据帧发送过快。</translation>
    </message>
    <message>
        <source>sign_in_first</source>
        <comment>Say “hello” and sign in first.</comment>
        <translation>请先发送“hello”并登录。</translation>
    </message>
    <message>
        <source>too_many_facts</source>
        <comment>A frame holds at most 1,000 facts.</comment>
        <translation>一帧最多包含 1,000 条记录。</translation>
    </message>
    <message>
        <source>account_rate_limited</source>
        <comment>Too many requests about your account. Wait a minute.</comment>
        <translation>关于你账号的请求过多。请等一分钟。</translation>
    </message>
    <message>
        <source>not_an_account_request</source>
        <comment>Only requests about an account can be asked. Send commands as “commands”.</comment>
        <translation>只能询问与账号有关的请求。命令请用“commands”发送。</translation>
    </message>
    <message>
        <source>device_signed_out</source>
        <comment>This device has been signed out. Sign in again with your password.</comment>
        <translation>此设备已被退出登录。请用密码重新登录。</translation>
    </message>
    <message>
        <source>sign_in_too_slow</source>
        <comment>The sign-in took more than 10 seconds.</comment>
        <translation>登录用时超过了 10 秒。</translation>
    </message>
    <message>
        <source>database_too_new</source>
        <comment>%1 was made by a newer version of Belfry. It was left as it is; update Belfry to open it.</comment>
        <translation>%1 由更新版本的 Belfry 创建，未作改动；请更新 Belfry 后再打开。</translation>
    </message>
    <message>
        <source>integrity_check_failed</source>
        <comment>%1 is damaged (%2). It was left as it is; restore it from a copy.</comment>
        <translation>%1 已损坏（%2），未作改动；请从备份恢复。</translation>
    </message>
    <message>
        <source>database_busy</source>
        <comment>Another program is busy writing to %1. Try again when it has finished.</comment>
        <translation>另一个程序正在写入 %1。请等它完成后重试。</translation>
    </message>
    <message>
        <source>database_read_only</source>
        <comment>%1 is read-only. Make it and its folder writable, then try again.</comment>
        <translation>%1 是只读的。请将它及其所在文件夹设为可写，然后重试。</translation>
    </message>
    <message>
        <source>disk_full</source>
        <comment>The disk that holds %1 is full. Free some space, then try again.</comment>
        <translation>%1 所在的磁盘已满。请释放一些空间，然后重试。</translation>
    </message>
    <message>
        <source>disk_failing</source>
        <comment>The disk that holds %1 is full or failing. Check it, then try again.</comment>
        <translation>%1 所在的磁盘已满或出现故障。请检查后重试。</translation>
    </message>
    <message>
        <source>cannot_open_database</source>
        <comment>%1 cannot be opened. Check that it and its folder are not read-only.</comment>
        <translation>无法打开 %1。请确认它及其所在文件夹不是只读的。</translation>
    </message>
    <message>
        <source>database_fault</source>
        <comment>%1 could not be used: %2</comment>
        <translation>无法使用 %1：%2</translation>
    </message>
    <message>
        <source>database_damaged</source>
        <comment>%1 is damaged. It was left as it is; restore it from a copy.</comment>
        <translation>%1 已损坏，未作改动；请从备份恢复。</translation>
    </message>
    <message>
        <source>database_file_in_use</source>
        <comment>%1 is part of a database that is open. It was left as it is.</comment>
        <translation>%1 属于一个正在使用的数据库，未作改动。</translation>
    </message>
    <message>
        <source>picture_damaged</source>
        <comment>This picture is damaged, or of a kind that cannot be shown.</comment>
        <translation>此图片已损坏，或属于无法显示的类型。</translation>
    </message>
    <message>
        <source>keychain_unreadable</source>
        <comment>The keychain that holds your sign-in cannot be read: %1</comment>
        <translation>无法读取保存你登录信息的钥匙串：%1</translation>
    </message>
    <message>
        <source>import_cancelled</source>
        <comment>The import was cancelled.</comment>
        <translation>导入已取消。</translation>
    </message>
    <message>
        <source>cannot_add_member</source>
        <comment>You cannot add @%1.</comment>
        <translation>你不能添加 @%1。</translation>
    </message>
    <message>
        <source>channel_is_public</source>
        <comment>This channel is open to every member.</comment>
        <translation>这个频道对所有成员开放。</translation>
    </message>
    <message>
        <source>only_maker_removes</source>
        <comment>Only its maker, a moderator or the admin can take someone out of a channel.</comment>
        <translation>只有频道创建者、版主或管理员能将成员移出频道。</translation>
    </message>
    <message>
        <source>conversation_of_two</source>
        <comment>This conversation is between two members. Start a group instead.</comment>
        <translation>这是两人之间的对话。请改为发起群聊。</translation>
    </message>
    <message>
        <source>only_self_leaves</source>
        <comment>Nobody can be taken out of a conversation. They can leave it.</comment>
        <translation>不能将他人移出对话，他们可以自行退出。</translation>
    </message>
    <message>
        <source>group_full</source>
        <comment>A conversation has at most %1 members.</comment>
        <translation>一个对话最多有 %1 位成员。</translation>
    </message>
    <message>
        <source>group_of_one</source>
        <comment>Name at least one other member.</comment>
        <translation>请至少指定一位其他成员。</translation>
    </message>
    <message>
        <source>only_groups_named</source>
        <comment>Only a group has a name.</comment>
        <translation>只有群聊才有名称。</translation>
    </message>
    <message>
        <source>only_author_changes_message</source>
        <comment>Only its author can edit or delete a message.</comment>
        <translation>只有作者能编辑或删除消息。</translation>
    </message>
    <message>
        <source>message_of_another_conversation</source>
        <comment>The message being answered belongs to another conversation.</comment>
        <translation>所回复的消息属于另一个对话。</translation>
    </message>
    <message>
        <source>move_to_same_channel</source>
        <comment>Name another channel for its posts.</comment>
        <translation>请为其中的帖子指定另一个频道。</translation>
    </message>
    <message>
        <source>channel_not_empty</source>
        <comment>This channel holds posts: %1. Say where they move to, or that they are deleted.</comment>
        <translation>此频道有 %1 篇帖子。请指定移到哪里，或确认删除它们。</translation>
    </message>
    <message>
        <source>private_for_good</source>
        <comment>A private channel stays private. Move its threads out instead.</comment>
        <translation>私密频道不能再公开。请改为将其中的讨论串移出。</translation>
    </message>
    <message>
        <source>private_not_for_newcomers</source>
        <comment>New members cannot follow a private channel.</comment>
        <translation>新成员不能自动关注私密频道。</translation>
    </message>
    <message>
        <source>members_need_private</source>
        <comment>Members are named only when a public channel is made private.</comment>
        <translation>只有将公开频道设为私密时才能指定成员。</translation>
    </message>
    <message>
        <source>private_repost</source>
        <comment>A post in a private channel cannot be reposted.</comment>
        <translation>私密频道中的帖子不能转发。</translation>
    </message>
    <message>
        <source>private_quote</source>
        <comment>A post in a private channel can be quoted only there.</comment>
        <translation>私密频道中的帖子只能在该频道内引用。</translation>
    </message>
    <message>
        <source>restored_privacy_unknown</source>
        <comment>The server has lost this. Check that its channel is still private before you send it again.</comment>
        <translation>服务器丢失了这条内容。再次发送前，请确认其所在频道仍是私密的。</translation>
    </message>
    <message>
        <source>not_in_channel</source>
        <comment>You are not in this channel, or it no longer exists.</comment>
        <translation>你不在这个频道中，或者它已不存在。</translation>
    </message>
    <message>
        <source>no_such_conversation</source>
        <comment>You are not in this conversation.</comment>
        <translation>你不在这个对话中。</translation>
    </message>
    <message>
        <source>members_unconfirmed</source>
        <comment>The server was restored from a backup, so someone who had left may be back. Open the list of members here and confirm it before you write.</comment>
        <translation>服务器已从备份恢复，已离开的人可能又回来了。请先打开这里的成员列表并确认，然后再发言。</translation>
    </message>
    <message>
        <source>only_asker_accepts</source>
        <comment>Only whoever asked, or a moderator, can mark the answer.</comment>
        <translation>只有提问者或版主可以采纳答案。</translation>
    </message>
    <message>
        <source>cannot_move</source>
        <comment>%1 cannot be moved.</comment>
        <translation>无法移动 %1。</translation>
    </message>
    <message>
        <source>no_event</source>
        <comment>This post is not an event.</comment>
        <translation>这篇帖子不是活动。</translation>
    </message>
    <message>
        <source>no_upcoming_events</source>
        <comment>There are no upcoming events.</comment>
        <translation>没有即将举行的活动。</translation>
    </message>
    <message>
        <source>event_ends_first</source>
        <comment>An event must end after it starts.</comment>
        <translation>活动的结束时间必须晚于开始时间。</translation>
    </message>
    <message>
        <source>poll_option_field</source>
        <comment>option</comment>
        <translation>选项</translation>
    </message>
    <message>
        <source>place_field</source>
        <comment>place</comment>
        <translation>地点</translation>
    </message>
    <message>
        <source>no_poll</source>
        <comment>This post has no poll.</comment>
        <translation>这篇帖子没有投票。</translation>
    </message>
    <message>
        <source>poll_options_range</source>
        <comment>A poll needs from 2 to %1 options.</comment>
        <translation>投票需要 2 到 %1 个选项。</translation>
    </message>
    <message>
        <source>poll_option_twice</source>
        <comment>The poll has “%1” twice.</comment>
        <translation>投票中有两个“%1”。</translation>
    </message>
    <message>
        <source>no_such_option</source>
        <comment>This poll’s options are numbered from 0 to %1.</comment>
        <translation>这个投票的选项编号为 0 到 %1。</translation>
    </message>
    <message>
        <source>poll_single_choice</source>
        <comment>You can choose only one option in this poll.</comment>
        <translation>这个投票只能选一项。</translation>
    </message>
    <message>
        <source>poll_closed</source>
        <comment>This poll has closed.</comment>
        <translation>这个投票已结束。</translation>
    </message>
    <message>
        <source>only_author_or_staff_closes</source>
        <comment>Only its author or a moderator can close this poll.</comment>
        <translation>只有作者或版主可以结束这个投票。</translation>
    </message>
    <message>
        <source>poll_anonymous</source>
        <comment>This poll is anonymous.</comment>
        <translation>这是匿名投票。</translation>
    </message>
    <message>
        <source>no_such_scheduled_post</source>
        <comment>This post is no longer scheduled. It may have been posted already.</comment>
        <translation>这篇帖子已不在定时列表中，可能已经发布。</translation>
    </message>
    <message>
        <source>too_many_scheduled</source>
        <comment>You can have at most %1 scheduled posts.</comment>
        <translation>最多只能有 %1 篇定时帖子。</translation>
    </message>
    <message>
        <source>scheduled_before_restore</source>
        <comment>The community was restored from a backup. Check that you still want to post this.</comment>
        <translation>社区已从备份恢复。请确认你是否仍要发布这篇帖子。</translation>
    </message>
    <message>
        <source>search_date</source>
        <comment>Write a date like 2030-05-01, 2030-05 or 2030.</comment>
        <translation>日期请写成 2030-05-01、2030-05 或 2030。</translation>
    </message>
    <message>
        <source>private_not_published</source>
        <comment>A private channel cannot be opened to the world.</comment>
        <translation>私密频道不能对外公开。</translation>
    </message>
    <message>
        <source>not_a_mail_address</source>
        <comment>That is not an e-mail address.</comment>
        <translation>这不是邮箱地址。</translation>
    </message>
    <message>
        <source>no_mail</source>
        <comment>This community’s server does not send e-mail.</comment>
        <translation>此社区的服务器不发送电子邮件。</translation>
    </message>
    <message>
        <source>mail_link_spent</source>
        <comment>This link has been used, or is too old.</comment>
        <translation>此链接已使用过，或已过期。</translation>
    </message>
    <message>
        <source>mail_rate_limited</source>
        <comment>An e-mail has just been sent. Wait a minute.</comment>
        <translation>刚刚已发送过一封邮件。请稍等一分钟。</translation>
    </message>
    <message>
        <source>sign_in_for_address</source>
        <comment>To set an e-mail address, first sign in again with your password.</comment>
        <translation>要设置邮箱地址，请先用密码重新登录。</translation>
    </message>
    <message>
        <source>cannot_strip</source>
        <comment>“%1” may say where it was made, and Belfry cannot remove that. Send it as a JPEG or a PNG, or from the desktop app.</comment>
        <translation>“%1”可能包含拍摄地点，而 Belfry 无法去除。请以 JPEG 或 PNG 格式发送，或从桌面应用发送。</translation>
    </message>
    <message>
        <source>not_a_feed</source>
        <comment>This address gives no feed, and no page that names one.</comment>
        <translation>这个地址不是订阅源，其页面也没有给出订阅源。</translation>
    </message>
    <message>
        <source>not_json</source>
        <comment>This is not JSON: %1.</comment>
        <translation>这不是 JSON：%1。</translation>
    </message>
    <message>
        <source>not_a_web_address</source>
        <comment>That is not a web address.</comment>
        <translation>这不是网址。</translation>
    </message>
    <message>
        <source>feed_added_already</source>
        <comment>This feed is in #%1 already.</comment>
        <translation>此订阅源已在 #%1 中。</translation>
    </message>
    <message>
        <source>no_such_feed</source>
        <comment>There is no such feed.</comment>
        <translation>没有这个订阅源。</translation>
    </message>
    <message>
        <source>not_opml</source>
        <comment>This is not an OPML file.</comment>
        <translation>这不是 OPML 文件。</translation>
    </message>
    <message>
        <source>in_file</source>
        <comment>%1: %2</comment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>too_many_redirects</source>
        <comment>The site redirects too many times.</comment>
        <translation>网站重定向的次数过多。</translation>
    </message>
    <message>
        <source>private_address</source>
        <comment>The address leads to a private network, and may not be fetched.</comment>
        <translation>该地址指向专用网络，不允许获取。</translation>
    </message>
    <message>
        <source>host_not_found</source>
        <comment>The site’s name was not found.</comment>
        <translation>找不到该网站的域名。</translation>
    </message>
    <message>
        <source>answer_too_large</source>
        <comment>The site sent more than %1 MiB.</comment>
        <translation>网站发来的内容超过 %1 MiB。</translation>
    </message>
    <message>
        <source>site_unreachable</source>
        <comment>The site could not be reached: %1.</comment>
        <translation>无法连接网站：%1。</translation>
    </message>
    <message>
        <source>site_timed_out</source>
        <comment>The site did not answer in time.</comment>
        <translation>网站没有及时响应。</translation>
    </message>
    <message>
        <source>site_refuses</source>
        <comment>The site refuses to give it out (HTTP %1).</comment>
        <translation>网站拒绝提供此内容（HTTP %1）。</translation>
    </message>
    <message>
        <source>site_lacks</source>
        <comment>The site has nothing at this address (HTTP %1).</comment>
        <translation>网站在这个地址没有内容（HTTP %1）。</translation>
    </message>
    <message>
        <source>site_limits_rate</source>
        <comment>The site asks for fewer requests (HTTP 429).</comment>
        <translation>网站要求减少请求（HTTP 429）。</translation>
    </message>
    <message>
        <source>site_fails</source>
        <comment>The site answered with an error (HTTP %1).</comment>
        <translation>网站返回了错误（HTTP %1）。</translation>
    </message>
    <message>
        <source>key_needs_https</source>
        <comment>An API key is sent only to an address that begins with https.</comment>
        <translation>API 密钥只会发往以 https 开头的地址。</translation>
    </message>
    <message>
        <source>not_discourse</source>
        <comment>The site did not answer as Discourse does.</comment>
        <translation>该网站的响应不像 Discourse。</translation>
    </message>
    <message>
        <source>no_discourse_topics</source>
        <comment>%1 holds no topic that was saved from Discourse as /t/ID.json. Its files: %2</comment>
        <translation>%1 中没有从 Discourse 以 /t/ID.json 保存的话题。其中的文件：%2</translation>
    </message>
    <message>
        <source>not_a_zip</source>
        <comment>%1 is not a ZIP file, or it is cut off.</comment>
        <translation>%1 不是 ZIP 文件，或者不完整。</translation>
    </message>
    <message>
        <source>import_under_way</source>
        <comment>Another import into this community is under way.</comment>
        <translation>此社区正在进行另一项导入。</translation>
    </message>
    <message>
        <source>not_a_json_list</source>
        <comment>This is not a JSON list of objects.</comment>
        <translation>这不是由对象组成的 JSON 列表。</translation>
    </message>
    <message>
        <source>json_object_too_large</source>
        <comment>One object in it has over 16 million characters.</comment>
        <translation>其中有一个对象超过 1600 万个字符。</translation>
    </message>
    <message>
        <source>not_utf8</source>
        <comment>The file is not in UTF-8. Save it as that.</comment>
        <translation>文件不是 UTF-8 编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>json_goes_on</source>
        <comment>The file goes on after its JSON has ended.</comment>
        <translation>文件在 JSON 结束后还有内容。</translation>
    </message>
    <message>
        <source>not_slacks</source>
        <comment>This is not from a Slack export: an entry has no “%1”.</comment>
        <translation>这不是 Slack 导出的内容：有一项缺少“%1”。</translation>
    </message>
    <message>
        <source>not_a_slack_export</source>
        <comment>There is no channels.json in %1. Choose the ZIP file that Slack gave you, or its folder.</comment>
        <translation>%1 中没有 channels.json。请选择 Slack 提供的 ZIP 文件或其文件夹。</translation>
    </message>
    <message>
        <source>not_a_host</source>
        <comment>“%1” is not a site’s name, such as forum.example.org.</comment>
        <translation>“%1”不是网站域名，域名形如 forum.example.org。</translation>
    </message>
</context>
<context>
    <name>belfry::ReminderPopups</name>
    <message>
        <source>Reminder</source>
        <translation>提醒</translation>
    </message>
    <message numerus="yes">
        <source>%n reminder(s)</source>
        <translation>
            <numerusform>%n 条提醒</numerusform>
        </translation>
    </message>
    <message>
        <source>Your event starts at %1</source>
        <translation>你的活动将于 %1 开始</translation>
    </message>
</context>
<context>
    <name>belfry::RunKey</name>
    <message>
        <source>Windows does not allow this change to what starts at login.</source>
        <translation>Windows 不允许更改登录时启动的程序。</translation>
    </message>
</context>
<context>
    <name>belfry::ScheduledModel</name>
    <message>
        <source>Scheduled post deleted</source>
        <translation>定时帖子已删除</translation>
    </message>
    <message>
        <source>You have a draft already. Post or discard it first.</source>
        <translation>你已有一份草稿。请先发布或丢弃它。</translation>
    </message>
    <message>
        <source>It is a draft again. Schedule it when you have finished.</source>
        <translation>它已变回草稿。改好后请重新定时。</translation>
    </message>
</context>
<context>
    <name>belfry::SearchModel</name>
    <message>
        <source>%1 wrote to you</source>
        <translation>%1 写给你</translation>
    </message>
    <message>
        <source>You wrote to %1</source>
        <translation>你写给 %1</translation>
    </message>
    <message>
        <source>%1 posted</source>
        <translation>%1 发帖</translation>
    </message>
    <message>
        <source>%1 replied</source>
        <translation>%1 回复</translation>
    </message>
    <message>
        <source>%1 posted in #%2</source>
        <translation>%1 发帖于 #%2</translation>
    </message>
    <message>
        <source>%1 replied in #%2</source>
        <translation>%1 回复于 #%2</translation>
    </message>
    <message>
        <source>%1 wrote to your group</source>
        <translation>%1 在群聊中发了消息</translation>
    </message>
</context>
<context>
    <name>belfry::SettingsStore</name>
    <message>
        <source>Drafts cannot be saved in %1. Is the disk full or read-only?</source>
        <translation>无法在 %1 中保存草稿。磁盘是否已满或只读？</translation>
    </message>
</context>
<context>
    <name>belfry::Summary</name>
    <message>
        <source>The new channel #%1</source>
        <translation>新频道 #%1</translation>
    </message>
    <message>
        <source>A change to your channel notifications</source>
        <translation>对频道订阅的更改</translation>
    </message>
    <message>
        <source>A follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>Ending a follow</source>
        <translation>取消关注</translation>
    </message>
    <message>
        <source>Blocking @%1</source>
        <translation>屏蔽 @%1</translation>
    </message>
    <message>
        <source>Unblocking @%1</source>
        <translation>取消屏蔽 @%1</translation>
    </message>
    <message>
        <source>A new member</source>
        <translation>一位新成员</translation>
    </message>
    <message>
        <source>A change to your profile</source>
        <translation>对个人资料的更改</translation>
    </message>
    <message>
        <source>A change to the community</source>
        <translation>对社区的更改</translation>
    </message>
    <message>
        <source>A message to @%1</source>
        <translation>给 @%1 的私信</translation>
    </message>
    <message>
        <source>A change to #%1</source>
        <translation>对 #%1 的更改</translation>
    </message>
    <message>
        <source>Pinning, locking or moving a post</source>
        <translation>置顶、锁定或移动帖子</translation>
    </message>
    <message>
        <source>Removing @%1</source>
        <translation>移除 @%1</translation>
    </message>
    <message>
        <source>A report</source>
        <translation>举报</translation>
    </message>
    <message>
        <source>A change to the role of @%1</source>
        <translation>对 @%1 角色的更改</translation>
    </message>
    <message>
        <source>A change to the suspension of @%1</source>
        <translation>对 @%1 禁言状态的更改</translation>
    </message>
    <message>
        <source>A change to your bookmarks</source>
        <translation>对收藏的更改</translation>
    </message>
    <message>
        <source>A reminder</source>
        <translation>提醒</translation>
    </message>
    <message>
        <source>A change to what you mute</source>
        <translation>对静音设置的更改</translation>
    </message>
    <message>
        <source>A like</source>
        <translation>点赞</translation>
    </message>
    <message>
        <source>Removing a like</source>
        <translation>取消点赞</translation>
    </message>
    <message>
        <source>A repost</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Undoing a repost</source>
        <translation>取消转发</translation>
    </message>
    <message>
        <source>A post</source>
        <translation>帖子</translation>
    </message>
    <message>
        <source>A post from another community</source>
        <translation>来自其他社区的帖子</translation>
    </message>
    <message>
        <source>An edit of a post</source>
        <translation>对帖子的编辑</translation>
    </message>
    <message>
        <source>Deleting a post</source>
        <translation>删除帖子</translation>
    </message>
    <message>
        <source>A reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>An edit of a reply</source>
        <translation>对回复的编辑</translation>
    </message>
    <message>
        <source>Deleting a reply</source>
        <translation>删除回复</translation>
    </message>
    <message>
        <source>Reacting with %1</source>
        <translation>用 %1 回应</translation>
    </message>
    <message>
        <source>Removing your %1</source>
        <translation>撤回 %1</translation>
    </message>
    <message>
        <source>What you have read</source>
        <translation>阅读记录</translation>
    </message>
    <message>
        <source>Adding @%1</source>
        <translation>添加 @%1</translation>
    </message>
    <message>
        <source>Taking @%1 out</source>
        <translation>移出 @%1</translation>
    </message>
    <message>
        <source>A new conversation</source>
        <translation>新对话</translation>
    </message>
    <message>
        <source>A change to a conversation</source>
        <translation>对话的更改</translation>
    </message>
    <message>
        <source>A message</source>
        <translation>一条消息</translation>
    </message>
    <message>
        <source>An edit of a message</source>
        <translation>对消息的编辑</translation>
    </message>
    <message>
        <source>Deleting a message</source>
        <translation>删除消息</translation>
    </message>
    <message>
        <source>Deleting #%1</source>
        <translation>删除 #%1</translation>
    </message>
    <message>
        <source>Confirming a list of members</source>
        <translation>确认成员列表</translation>
    </message>
    <message>
        <source>Marking the answer</source>
        <translation>采纳答案</translation>
    </message>
    <message>
        <source>Unmarking the answer</source>
        <translation>取消采纳答案</translation>
    </message>
    <message>
        <source>A change to an event</source>
        <translation>对活动的更改</translation>
    </message>
    <message>
        <source>Whether you are going to an event</source>
        <translation>你是否参加活动</translation>
    </message>
    <message>
        <source>A vote</source>
        <translation>一次投票</translation>
    </message>
    <message>
        <source>Closing a poll</source>
        <translation>结束投票</translation>
    </message>
    <message>
        <source>A scheduled post</source>
        <translation>一篇定时帖子</translation>
    </message>
    <message>
        <source>A new time for a scheduled post</source>
        <translation>定时帖子的新时间</translation>
    </message>
    <message>
        <source>Cancelling a scheduled post</source>
        <translation>取消定时帖子</translation>
    </message>
    <message>
        <source>A new feed</source>
        <translation>新的订阅源</translation>
    </message>
    <message>
        <source>Removing a feed</source>
        <translation>移除订阅源</translation>
    </message>
</context>
<context>
    <name>belfry::SyncConnection</name>
    <message>
        <source>Something could not be sent. You will find it under “Not sent”.</source>
        <translation>服务器拒绝了你的一项内容。它保存在“未发送”中。</translation>
    </message>
    <message>
        <source>This needs the server, and you are working offline.</source>
        <translation>此操作需要服务器，而你正在离线工作。</translation>
    </message>
</context>
<context>
    <name>belfry::Tray</name>
    <message>
        <source>Open Belfry</source>
        <translation>打开 Belfry</translation>
    </message>
    <message>
        <source>Mark all read</source>
        <translation>全部标为已读</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Belfry: %1 unread</source>
        <translation>Belfry：%1 条未读</translation>
    </message>
    <message>
        <source>Inbox (%1)</source>
        <translation>收件箱（%1）</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Turn off do not disturb</source>
        <translation>关闭勿扰</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation>勿扰</translation>
    </message>
</context>
<context>
    <name>belfry::Wording</name>
    <message>
        <source>%1 mentioned you</source>
        <translation>%1 提到了你</translation>
    </message>
    <message>
        <source>%1 liked your reply</source>
        <translation>%1 赞了你的回复</translation>
    </message>
    <message>
        <source>%1 liked your topic</source>
        <translation>%1 赞了你的话题</translation>
    </message>
    <message>
        <source>%1 liked your post</source>
        <translation>%1 赞了你的帖子</translation>
    </message>
    <message>
        <source>%1 reposted you with a comment</source>
        <translation>%1 转发并评论了你的帖子</translation>
    </message>
    <message>
        <source>%1 reposted your topic</source>
        <translation>%1 转发了你的话题</translation>
    </message>
    <message>
        <source>%1 reposted your post</source>
        <translation>%1 转发了你的帖子</translation>
    </message>
    <message>
        <source>%1 followed you</source>
        <translation>%1 关注了你</translation>
    </message>
    <message>
        <source>%1 sent you a message</source>
        <translation>%1 给你发了私信</translation>
    </message>
    <message>
        <source>%1 posted in one of your channels</source>
        <translation>%1 在你订阅的频道发了帖</translation>
    </message>
    <message>
        <source>%1 reported a post</source>
        <translation>%1 举报了一篇帖子</translation>
    </message>
    <message>
        <source>%1 reported a reply</source>
        <translation>%1 举报了一条回复</translation>
    </message>
    <message>
        <source>%1 replied to you</source>
        <translation>%1 回复了你</translation>
    </message>
    <message>
        <source>%1 replied to your topic</source>
        <translation>%1 回复了你的话题</translation>
    </message>
    <message>
        <source>%1 replied to your post</source>
        <translation>%1 回复了你的帖子</translation>
    </message>
    <message>
        <source>%1 replied to a topic you follow</source>
        <translation>%1 回复了你关注的话题</translation>
    </message>
    <message>
        <source>%1 replied to a post you follow</source>
        <translation>%1 回复了你关注的帖子</translation>
    </message>
    <message>
        <source>%1 wrote to your group</source>
        <translation>%1 在群聊中发了消息</translation>
    </message>
    <message>
        <source>%1 reported a private text</source>
        <translation>%1 举报了一条私密内容</translation>
    </message>
    <message>
        <source>%1 wrote to “%2”</source>
        <translation>%1 在“%2”中发了消息</translation>
    </message>
    <message>
        <source>%1 changed the time or place of an event</source>
        <translation>%1 更改了活动的时间或地点</translation>
    </message>
    <message>
        <source>%1 marked your reply as the answer</source>
        <translation>%1 采纳了你的回复</translation>
    </message>
</context>
<context>
    <name>belfry::Workspace</name>
    <message>
        <source>“%1” could not be removed</source>
        <translation>无法移除“%1”</translation>
    </message>
    <message>
        <source>“%1” was removed</source>
        <translation>已移除“%1”</translation>
    </message>
    <message>
        <source>Its files are in %1. Delete that folder if you no longer need them.</source>
        <translation>它的文件在 %1。如果不再需要，可以删除该文件夹。</translation>
    </message>
    <message>
        <source>This computer’s copy of “%1” is gone too.</source>
        <translation>这台电脑上的“%1”副本也已删除。</translation>
    </message>
</context>
<context>
    <name>belfry::importer::ImportReport</name>
    <message>
        <source>%1 reply</source>
        <translation>%1 条回复</translation>
    </message>
    <message>
        <source>%1 replies</source>
        <translation>%1 条回复</translation>
    </message>
    <message>
        <source>%1 like</source>
        <translation>%1 个赞</translation>
    </message>
    <message>
        <source>%1 likes</source>
        <translation>%1 个赞</translation>
    </message>
    <message>
        <source>%1 member</source>
        <translation>%1 位成员</translation>
    </message>
    <message>
        <source>%1 members</source>
        <translation>%1 位成员</translation>
    </message>
    <message>
        <source>%1 channel</source>
        <translation>%1 个频道</translation>
    </message>
    <message>
        <source>%1 channels</source>
        <translation>%1 个频道</translation>
    </message>
    <message>
        <source>%1 thing was imported before.</source>
        <translation>有 %1 项此前已导入。</translation>
    </message>
    <message>
        <source>%1 things were imported before.</source>
        <translation>有 %1 项此前已导入。</translation>
    </message>
    <message>
        <source>%1 anonymous vote</source>
        <translation>%1 张匿名投票</translation>
    </message>
    <message>
        <source>%1 anonymous votes</source>
        <translation>%1 张匿名投票</translation>
    </message>
    <message>
        <source>%1 tag wiki</source>
        <translation>%1 篇标签百科</translation>
    </message>
    <message>
        <source>%1 tag wikis</source>
        <translation>%1 篇标签百科</translation>
    </message>
    <message>
        <source>%1 post that is no question or answer</source>
        <translation>%1 篇既非问题也非回答的帖子</translation>
    </message>
    <message>
        <source>%1 posts that are no question or answer</source>
        <translation>%1 篇既非问题也非回答的帖子</translation>
    </message>
    <message>
        <source>%1 text that is empty or over the limits</source>
        <translation>%1 段为空或超出限制的文字</translation>
    </message>
    <message>
        <source>%1 texts that are empty or over the limits</source>
        <translation>%1 段为空或超出限制的文字</translation>
    </message>
    <message>
        <source>%1 post that was deleted or never written</source>
        <translation>%1 个已删除或从未写下的帖子</translation>
    </message>
    <message>
        <source>%1 posts that were deleted or never written</source>
        <translation>%1 个已删除或从未写下的帖子</translation>
    </message>
    <message>
        <source>Left out %1.</source>
        <translation>已略过 %1。</translation>
    </message>
    <message>
        <source>Only the admin is in these private channels, and can add their members: %1</source>
        <translation>这些私密频道中只有管理员，可由其添加成员：%1</translation>
    </message>
    <message>
        <source>Nothing describes these categories, so every member can read them: %1</source>
        <translation>没有这些分类的说明，因此所有成员都能阅读：%1</translation>
    </message>
    <message>
        <source>These files add no topic, post or category: %1</source>
        <translation>这些文件没有带来话题、帖子或分类：%1</translation>
    </message>
    <message>
        <source>%1 reply or like whose post is gone</source>
        <translation>%1 条原帖已不存在的回复或赞</translation>
    </message>
    <message>
        <source>%1 replies or likes whose post is gone</source>
        <translation>%1 条原帖已不存在的回复或赞</translation>
    </message>
    <message>
        <source>%1 notice of joining or leaving</source>
        <translation>%1 条加入或离开的通知</translation>
    </message>
    <message>
        <source>%1 notices of joining or leaving</source>
        <translation>%1 条加入或离开的通知</translation>
    </message>
    <message>
        <source>%1 other notice about a channel</source>
        <translation>%1 条其他频道通知</translation>
    </message>
    <message>
        <source>%1 other notices about channels</source>
        <translation>%1 条其他频道通知</translation>
    </message>
    <message>
        <source>%1 reaction with a custom emoji</source>
        <translation>%1 个自定义表情回应</translation>
    </message>
    <message>
        <source>%1 reactions with custom emoji</source>
        <translation>%1 个自定义表情回应</translation>
    </message>
    <message>
        <source>%1 notice of a small action</source>
        <translation>%1 条操作记录</translation>
    </message>
    <message>
        <source>%1 notices of small actions</source>
        <translation>%1 条操作记录</translation>
    </message>
    <message>
        <source>%1 whisper</source>
        <translation>%1 条悄悄话</translation>
    </message>
    <message>
        <source>%1 whispers</source>
        <translation>%1 条悄悄话</translation>
    </message>
    <message>
        <source>%1 post in a personal message</source>
        <translation>%1 篇个人消息中的帖子</translation>
    </message>
    <message>
        <source>%1 posts in personal messages</source>
        <translation>%1 篇个人消息中的帖子</translation>
    </message>
    <message>
        <source>%1 post in an unlisted topic</source>
        <translation>%1 篇未公开话题中的帖子</translation>
    </message>
    <message>
        <source>%1 posts in unlisted topics</source>
        <translation>%1 篇未公开话题中的帖子</translation>
    </message>
    <message>
        <source>%1 post that a topic lists but the source does not hold</source>
        <translation>%1 篇话题中列出但来源中没有的帖子</translation>
    </message>
    <message>
        <source>%1 posts that topics list but the source does not hold</source>
        <translation>%1 篇话题中列出但来源中没有的帖子</translation>
    </message>
    <message>
        <source>%1 file, which stays a link</source>
        <translation>%1 个文件（保留为链接）</translation>
    </message>
    <message>
        <source>%1 files, which stay links</source>
        <translation>%1 个文件（保留为链接）</translation>
    </message>
    <message>
        <source>%1 file that holds no history</source>
        <translation>%1 个不含历史内容的文件</translation>
    </message>
    <message>
        <source>%1 files that hold no history</source>
        <translation>%1 个不含历史内容的文件</translation>
    </message>
    <message>
        <source>%1 post</source>
        <translation>%1 篇帖子</translation>
    </message>
    <message>
        <source>%1 posts</source>
        <translation>%1 篇帖子</translation>
    </message>
    <message>
        <source>%1 message</source>
        <translation>%1 条私信</translation>
    </message>
    <message>
        <source>%1 messages</source>
        <translation>%1 条私信</translation>
    </message>
    <message>
        <source>%1 reaction</source>
        <translation>%1 个表情回应</translation>
    </message>
    <message>
        <source>%1 reactions</source>
        <translation>%1 个表情回应</translation>
    </message>
    <message>
        <source>%1 file</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Found %1 and %2 from %3.</source>
        <translation>在 %3 中找到 %1和 %2。</translation>
    </message>
    <message>
        <source>Added %1 and %2 from %3.</source>
        <translation>已从 %3 添加 %1和 %2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 post stands in for one that is missing.</source>
        <translation>%1 篇帖子用来代替缺失的原帖。</translation>
    </message>
    <message>
        <source>%1 posts stand in for ones that are missing.</source>
        <translation>%1 篇帖子用来代替缺失的原帖。</translation>
    </message>
    <message>
        <source>A file that Slack no longer gives out</source>
        <translation>Slack 已不再提供的文件</translation>
    </message>
    <message>
        <source>No list of channels or conversations names these folders: %1</source>
        <translation>频道和对话列表中都没有这些文件夹：%1</translation>
    </message>
    <message>
        <source>The message that began this thread is missing.</source>
        <translation>开启此讨论的消息已缺失。</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>belfry::mail::Mail</name>
    <message numerus="yes">
        <source>%n unread notification(s)</source>
        <translation>
            <numerusform>%n 条未读通知</numerusform>
        </translation>
    </message>
    <message>
        <source>There is more in your inbox.</source>
        <translation>收件箱中还有更多。</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>最新动态</translation>
    </message>
    <message>
        <source>There are more new posts.</source>
        <translation>还有更多新帖子。</translation>
    </message>
    <message>
        <source>Choose what is sent to you: %1</source>
        <translation>选择要接收的内容：%1</translation>
    </message>
    <message>
        <source>Unsubscribe: %1</source>
        <translation>退订：%1</translation>
    </message>
    <message>
        <source>Confirm your address for %1</source>
        <translation>确认你在 %1 的邮箱地址</translation>
    </message>
    <message>
        <source>To use this address for @%1 in %2, open this link within a day:</source>
        <translation>要将此地址用于 %2 中的 @%1，请在一天内打开此链接：</translation>
    </message>
    <message>
        <source>If you did not ask for this, you can ignore it.</source>
        <translation>如果这不是你本人的操作，请忽略此邮件。</translation>
    </message>
    <message>
        <source>Reset your password for %1</source>
        <translation>重置你在 %1 的密码</translation>
    </message>
    <message>
        <source>To choose a new password for @%1 in %2, open this link within an hour:</source>
        <translation>要为 %2 中的 @%1 设置新密码，请在一小时内打开此链接：</translation>
    </message>
    <message>
        <source>You are invited to %1</source>
        <translation>邀请你加入 %1</translation>
    </message>
    <message>
        <source>To join %1, open this link within a week. It works in a browser, and in the Belfry app.</source>
        <translation>要加入 %1，请在一周内打开此链接。它在浏览器和 Belfry 应用中都能使用。</translation>
    </message>
</context>
<context>
    <name>belfry::server::web::Web</name>
    <message>
        <source>Browser (%1)</source>
        <translation>浏览器（%1）</translation>
    </message>
    <message>
        <source>Browser</source>
        <translation>浏览器</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Choose a password</source>
        <translation>设置密码</translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation>提及</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>Channels that notify me</source>
        <translation>订阅的频道</translation>
    </message>
    <message>
        <source>Changes to events</source>
        <translation>活动变更</translation>
    </message>
    <message>
        <source>Accepted answers</source>
        <translation>回答被采纳</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Reposts</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>New followers</source>
        <translation>新的关注者</translation>
    </message>
    <message>
        <source>Reports, if I am a moderator</source>
        <translation>举报（如果我是版主）</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 ddd HH:mm</translation>
    </message>
    <message numerus="yes">
        <source>%n voter(s)</source>
        <translation>
            <numerusform>%n 人投票</numerusform>
        </translation>
    </message>
    <message>
        <source>Going</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>可能参加</translation>
    </message>
    <message>
        <source>Not going</source>
        <translation>不参加</translation>
    </message>
    <message>
        <source>Admin</source>
        <translation>管理员</translation>
    </message>
    <message>
        <source>Moderator</source>
        <translation>版主</translation>
    </message>
    <message>
        <source>now</source>
        <translation>刚刚</translation>
    </message>
    <message>
        <source>d MMM</source>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>yyyy年M月d日</translation>
    </message>
    <message>
        <source>%1h</source>
        <translation>%1 小时前</translation>
    </message>
    <message>
        <source>%1m</source>
        <translation>%1 分钟前</translation>
    </message>
    <message>
        <source>Show the whole text</source>
        <translation>显示全文</translation>
    </message>
    <message>
        <source>From someone you blocked</source>
        <translation>来自你屏蔽的人</translation>
    </message>
    <message>
        <source>Hidden because you muted “%1”</source>
        <translation>已隐藏，因为你静音了“%1”</translation>
    </message>
    <message>
        <source>This post was deleted.</source>
        <translation>此帖子已删除。</translation>
    </message>
    <message>
        <source>This was not sent</source>
        <translation>未能发送</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作未成功</translation>
    </message>
    <message>
        <source>New post</source>
        <translation>发帖</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>你想做什么？</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>%1 条新回复</translation>
    </message>
    <message numerus="yes">
        <source>%n post(s)</source>
        <translation>
            <numerusform>%n 篇帖子</numerusform>
        </translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>Upcoming</source>
        <translation>近期活动</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message numerus="yes">
        <source>%n follower(s)</source>
        <translation>
            <numerusform>%n 位关注者</numerusform>
        </translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Confirm your address</source>
        <translation>确认你的邮箱地址</translation>
    </message>
    <message>
        <source>Unsubscribe</source>
        <translation>退订</translation>
    </message>
    <message>
        <source>Reset your password</source>
        <translation>重置密码</translation>
    </message>
    <message>
        <source>You are unsubscribed</source>
        <translation>已退订</translation>
    </message>
    <message>
        <source>You will get no more notifications or digests by e-mail. You can turn them on again in Settings.</source>
        <translation>你不会再收到通知或摘要邮件。可以在设置中重新开启。</translation>
    </message>
    <message>
        <source>Your address is confirmed</source>
        <translation>邮箱地址已确认</translation>
    </message>
    <message>
        <source>You can choose what is sent to it in Settings.</source>
        <translation>可以在设置中选择要接收的内容。</translation>
    </message>
    <message>
        <source>Check your e-mail</source>
        <translation>请查收邮件</translation>
    </message>
    <message>
        <source>If that account has a confirmed address, a link is on its way. Otherwise, ask the admin for one.</source>
        <translation>如果该账号有已确认的邮箱地址，链接很快就会送达。否则请向管理员索取。</translation>
    </message>
    <message>
        <source>Moderation</source>
        <translation>社区管理</translation>
    </message>
    <message>
        <source>Reports are handled in the Belfry desktop app.</source>
        <translation>请在 Belfry 桌面应用中处理举报。</translation>
    </message>
    <message>
        <source>This form is too old, or came from another site. Go back, reload the page and try again.</source>
        <translation>此表单已过期，或来自其他网站。请返回，刷新页面后重试。</translation>
    </message>
    <message>
        <source>You are not signed in, or your browser refuses cookies. Sign in and try again.</source>
        <translation>你尚未登录，或浏览器拒绝了 Cookie。请登录后重试。</translation>
    </message>
    <message>
        <source>There is no such page</source>
        <translation>没有这个页面</translation>
    </message>
    <message>
        <source>Check the address, or begin at the start page.</source>
        <translation>请检查网址，或从首页开始。</translation>
    </message>
    <message>
        <source>Post by %1</source>
        <translation>%1 的帖子</translation>
    </message>
</context>
<context>
    <name>web</name>
    <message>
        <source>A digest of new posts</source>
        <translation>新帖摘要</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>个人简介</translation>
    </message>
    <message>
        <source>Add a photo or a file</source>
        <translation>添加照片或文件</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answered</source>
        <translation>已解答</translation>
    </message>
    <message>
        <source>Anyone on the web can read it</source>
        <translation>网上的任何人都能阅读</translation>
    </message>
    <message>
        <source>At least 8 characters</source>
        <translation>至少 8 个字符</translation>
    </message>
    <message>
        <source>At least 8 characters. Your other devices will be signed out.</source>
        <translation>至少 8 个字符。你的其他设备将退出登录。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>屏蔽</translation>
    </message>
    <message>
        <source>Change password</source>
        <translation>更改密码</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>频道</translation>
    </message>
    <message>
        <source>Choose your files again. A browser does not keep them.</source>
        <translation>请重新选择文件。浏览器不会保留它们。</translation>
    </message>
    <message>
        <source>Closes</source>
        <translation>截止</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Current password</source>
        <translation>当前密码</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>每天</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Describe it for people who cannot see it</source>
        <translation>为看不到图片的人描述一下</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>电子邮件</translation>
    </message>
    <message>
        <source>Earlier messages</source>
        <translation>更早的消息</translation>
    </message>
    <message>
        <source>Earlier replies</source>
        <translation>更早的回复</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit profile</source>
        <translation>编辑资料</translation>
    </message>
    <message>
        <source>Feed</source>
        <translation>订阅源</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Find by name or handle</source>
        <translation>按名字或用户名查找</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>关注</translation>
    </message>
    <message>
        <source>Follow thread</source>
        <translation>关注讨论串</translation>
    </message>
    <message>
        <source>Following</source>
        <translation>已关注</translation>
    </message>
    <message>
        <source>Go to the start page</source>
        <translation>前往首页</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>用户名</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>I already have an account here</source>
        <translation>我在这里已有密码</translation>
    </message>
    <message>
        <source>I am new here</source>
        <translation>我是新成员</translation>
    </message>
    <message>
        <source>I have forgotten my password</source>
        <translation>我忘记了密码</translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>It will be deleted for everyone. This cannot be undone.</source>
        <translation>它将对所有人删除，且无法撤销。</translation>
    </message>
    <message>
        <source>Later replies</source>
        <translation>之后的回复</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最新</translation>
    </message>
    <message>
        <source>Like</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>赞</translation>
    </message>
    <message>
        <source>Mark all read</source>
        <translation>全部标为已读</translation>
    </message>
    <message>
        <source>Mark as the answer</source>
        <translation>采纳为答案</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>私信</translation>
    </message>
    <message>
        <source>My followers</source>
        <translation>我的关注者</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>New here? Ask the admin for an invitation.</source>
        <translation>新来的？请向管理员索取邀请。</translation>
    </message>
    <message>
        <source>New message</source>
        <translation>新私信</translation>
    </message>
    <message>
        <source>New password</source>
        <translation>新密码</translation>
    </message>
    <message>
        <source>New post</source>
        <translation>发帖</translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation>还没有私信</translation>
    </message>
    <message>
        <source>No other member can see it. It can also reset your password.</source>
        <translation>其他成员看不到它。它也可用于重置密码。</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>这里还没有内容</translation>
    </message>
    <message>
        <source>Nothing was found</source>
        <translation>没有找到任何内容</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open the link that was sent to this address to confirm it.</source>
        <translation>请打开发送到此地址的链接以确认。</translation>
    </message>
    <message>
        <source>Others mention you by it. Use the letters A to Z, digits, underscores and hyphens.</source>
        <translation>别人用它来提及你。请使用英文字母、数字、下划线和连字符。</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
    <message>
        <source>Photos or files, up to 25 MB in all</source>
        <translation>照片或文件，总计不超过 25 MB</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已置顶</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>导航</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Popular</source>
        <translation>热门</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>发布</translation>
    </message>
    <message>
        <source>Post to</source>
        <translation>发布到</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>私密</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>个人资料</translation>
    </message>
    <message>
        <source>React</source>
        <translation>添加表情</translation>
    </message>
    <message>
        <source>React, edit or report</source>
        <translation>表情回应、编辑或举报</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>举报</translation>
    </message>
    <message>
        <source>Reported to the moderators</source>
        <translation>已举报给版主</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>举报…</translation>
    </message>
    <message>
        <source>Repost</source>
        <translation>转发</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Send me a link</source>
        <translation>给我发送链接</translation>
    </message>
    <message>
        <source>Send me these if I have not read them</source>
        <translation>如果我还没读，就把这些发给我</translation>
    </message>
    <message>
        <source>Send the link again</source>
        <translation>重新发送链接</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation>重新登录</translation>
    </message>
    <message>
        <source>Sign it out</source>
        <translation>使其退出登录</translation>
    </message>
    <message>
        <source>Sign out</source>
        <translation>退出登录</translation>
    </message>
    <message>
        <source>Skip to the content</source>
        <translation>跳到正文</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>The community was restored from a backup. Check the names above before you write here again.</source>
        <translation>社区已从备份恢复。再次在此发言前，请核对上面的成员名单。</translation>
    </message>
    <message>
        <source>The moderators and the admin will see this one text, your reason and your name.</source>
        <translation>版主和管理员将看到这一条内容、你的理由和你的名字。</translation>
    </message>
    <message>
        <source>These files are larger than 25 MB together.</source>
        <translation>这些文件总计超过了 25 MB。</translation>
    </message>
    <message>
        <source>They are right</source>
        <translation>名单无误</translation>
    </message>
    <message>
        <source>Title (optional)</source>
        <translation>标题（可选）</translation>
    </message>
    <message>
        <source>To use the desktop app instead, paste this link into it.</source>
        <translation>如果想使用桌面应用，请把此链接粘贴到应用中。</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>话题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation>待回复</translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Unmark as the answer</source>
        <translation>取消采纳</translation>
    </message>
    <message>
        <source>Unread</source>
        <translation>未读</translation>
    </message>
    <message>
        <source>Unsubscribe</source>
        <translation>退订</translation>
    </message>
    <message>
        <source>Upcoming</source>
        <translation>近期活动</translation>
    </message>
    <message>
        <source>Weekly</source>
        <translation>每周</translation>
    </message>
    <message>
        <source>What is wrong with it?</source>
        <translation>它有什么问题？</translation>
    </message>
    <message>
        <source>What you wrote, to copy</source>
        <translation>你写的内容，可供复制</translation>
    </message>
    <message>
        <source>Write a message…</source>
        <translation>写私信…</translation>
    </message>
    <message>
        <source>Write a reply…</source>
        <translation>写回复…</translation>
    </message>
    <message>
        <source>Your address</source>
        <translation>你的邮箱地址</translation>
    </message>
    <message>
        <source>Your changes have been saved.</source>
        <translation>更改已保存。</translation>
    </message>
    <message>
        <source>Your handle or e-mail address</source>
        <translation>你的用户名或邮箱地址</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>anonymous</source>
        <translation>匿名</translation>
    </message>
    <message>
        <source>choose any</source>
        <translation>可多选</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>this device</source>
        <translation>本设备</translation>
    </message>
    <message>
        <source>votes are public</source>
        <translation>记名</translation>
    </message>
</context>
</TS>
