<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>A post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A post from another community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A message to @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit of a post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An edit of a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting a post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting a reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to your profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to the community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new channel #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking back a like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A repost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking back a repost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending a follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unblocking @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to your bookmarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A reminder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to the channels you watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A change to what you mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you have read</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AccountFields</name>
    <message>
        <source>Handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a password for @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Password of @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least 8 characters. You need it to add another device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join as a new member instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I have a password here already</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AddMemberDialog</name>
    <message>
        <source>Add a member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add and switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For someone else who uses this computer. There are no passwords: anyone here can switch to any member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AlertRow</name>
    <message>
        <source>%1: popup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: sound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlockDialog</name>
    <message>
        <source>Block @%1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will stop following each other, and what they caused leaves your inbox. Their posts leave your Home, their replies are folded, and neither of you can message the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BringDialog</name>
    <message>
        <source>Bring my posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own posts are uploaded with their dates, and every member of %1 can read them. Nobody is notified. Replies, likes and messages stay behind, and nothing is removed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload %1 post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload %1 posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By @%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BrokenPage</name>
    <message>
        <source>This community did not open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open another community</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Byline</name>
    <message>
        <source>in #%1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChannelCard</name>
    <message>
        <source>%1 post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChannelOffer</name>
    <message>
        <source>Welcome, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a few channels, and their posts will come to your Home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels to follow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChannelPage</name>
    <message>
        <source>%1 post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No posts in this channel yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours can be the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a post</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChannelsPage</name>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No channels yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A channel gathers the posts on one subject, for members to follow.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CommunityButton</name>
    <message>
        <source>%1 unread in other communities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join or start another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look around the sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New channel…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename community…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing and invitations…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share this community…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite someone…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring my posts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invite someone</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ConversationPage</name>
    <message>
        <source>Notes to self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conversation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you write here is not shown to the other members.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You block this member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a message…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Credit</name>
    <message>
        <source>Source · %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditBox</name>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Title (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Italic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep writing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FollowButton</name>
    <message>
        <source>Following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sending…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>will send when online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GeneralSettings</name>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to the tray</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belfry goes on syncing and counting when its window is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start at login</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It starts in the tray, with no window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Belfry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 new post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 new posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home shows your posts, and those of the members and channels you follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a post</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions become topics, answers and comments become replies, and their authors keep the credit. Nobody is notified.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder of the unpacked Stack Exchange dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds Posts.xml and Users.xml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Site</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each text links back to its source there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder of the dump</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>InboxCard</name>
    <message>
        <source>Unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reposts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All quiet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies, mentions, likes and new followers come here. Join a topic to get some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this from your inbox?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it is about stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>IntroductionPage</name>
    <message>
        <source>And who are you?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone here so far was imported. You will join as yourself, and be the admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>This link gives @%1 a password, once. Whoever uses it can read that member’s messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send this link to one person. It works once: they paste it under “Join a community”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making a link…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For someone who is a member already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their handle (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New link</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoinPage</name>
    <message>
        <source>This is not encrypted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone on the network between you and %1 could read your password and all that you sync. Ask its admin for an encrypted invitation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that you wrote is still here, and will be sent once you are signed in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1. You get a copy of it, which works offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the invitation that you were sent, or the address of a community where you have an account.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invitation or address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You opened this invitation. Belfry does not contact its server until you continue.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LikeCounter</name>
    <message>
        <source>Take back your like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Like</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>This link cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemberBar</name>
    <message>
        <source>My profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch member…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a member…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Belfry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch member</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Do not disturb…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemberCard</name>
    <message>
        <source>%1 post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemberFields</name>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For @mentions: letters A to Z, digits, _ and -. It cannot be changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MemberSearch</name>
    <message>
        <source>Find by name or handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody by that name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a shorter part of it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MembersPage</name>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>You: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MessagesPage</name>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No messages yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write privately to another member, or keep notes to yourself.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MutedWordSettings</name>
    <message>
        <source>Posts and replies that hold one of these are folded, and do not reach your inbox. Only you see this list, on each of your devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A word or phrase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No words are muted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmute “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewChannelDialog</name>
    <message>
        <source>New channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every member can read it and post in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewPostPage</name>
    <message>
        <source>New post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a channel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would you like to say?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every member can read it. With a title it is listed under Topics. Markdown works, and @handle tells a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this post?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you leave it instead, it waits here as a draft.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NothingPage</name>
    <message>
        <source>Nothing open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose something from the list, or press Ctrl+N to write a post.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NotificationSettings</name>
    <message>
        <source>Mentions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reposts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watched channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reminders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Popups wait until it ends. The unread count goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn off do not disturb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not disturb…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, every day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show popups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide text in popups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They say who did what, and not what was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Popup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutboxCard</name>
    <message>
        <source>waiting to be sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutboxPage</name>
    <message>
        <source>Not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything has been sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you write offline waits here, and so does anything that the server refuses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this text?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is kept nowhere else. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaneHeader</name>
    <message>
        <source>Places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlaceButton</name>
    <message>
        <source>%1 unread</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PostCard</name>
    <message>
        <source>%1 reposted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unsent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last reply %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PostCounters</name>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back your repost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repost to your followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 views</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileDialog</name>
    <message>
        <source>Edit profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few words about you</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfileHeader</name>
    <message>
        <source>admin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>joined %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>follows you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 post today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 posts today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 like given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 likes given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes to self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unblock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported · source</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No posts yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Ctrl+N to write your first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow them to see their first on your Home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not following anyone yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No followers yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following a member brings their posts and reposts to Home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find members</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgressBar</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QuietMenu</name>
    <message>
        <source>Turn off do not disturb</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplyBox</name>
    <message>
        <source>Replying to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply to the post instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a reply…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hear of the replies that come after yours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplyCard</name>
    <message>
        <source>Show a reply from a member you block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>↳ to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the reply that this answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchDialog</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muted words</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message>
        <source>Shared at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share this community?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone you invite gets a copy of every post and reply, also those already here, with the members’ profiles, likes, reposts and follows. A copy cannot be taken back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages, inboxes and blocks go only to their own members, and are stored on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Belfry will take encrypted connections from your network whenever it is running. While it is not, the others work offline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop sharing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message>
        <source>New post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All channels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SyncStatus</name>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catching up, %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synced by belfryctl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work offline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what is not sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThreadPage</name>
    <message>
        <source>Stop following this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No replies yet. Yours can be the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may have been deleted. Choose another from the list.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Toast</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopicsPage</name>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Latest activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Popular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unanswered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No topic is waiting for an answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No topics yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A post with a title is a topic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a topic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Start a community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome to Belfry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will be its first member, and its admin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics, a feed and messages for a club, lab or team. All of it is kept on this computer, and works with no network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fresh one, on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join a community</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With an invitation, or an account that you have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a Stack Exchange data dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look around a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A made-up astronomy club, kept apart from your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Community’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Whereabouts</name>
    <message>
        <source>A made-up sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sharing did not start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared from this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WritingMenu</name>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block @%1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this reply?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this post?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its likes go with it. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its replies, likes and reposts go with it. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Actions</name>
    <message>
        <source>Reposted to your followers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repost taken back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You no longer follow @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You no longer follow #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will hear of new replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You no longer follow this thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unblocked @%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Post deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Announcer</name>
    <message numerus="yes">
        <source>%n new notification(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::AutostartEntry</name>
    <message>
        <source>%1 cannot be changed. Is the disk full or read-only?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Communities</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Connection</name>
    <message>
        <source>The server refused something of yours. It is kept under “Not sent”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs the server, and you are working offline.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Deed</name>
    <message>
        <source>%1 mentioned you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 liked your reply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 liked your topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 liked your post</source>
        <translation>%1 赞了你的帖子</translation>
    </message>
    <message>
        <source>%1 reposted you with a comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reposted your topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reposted your post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 followed you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent you a message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 posted in a channel you watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to your topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to your post</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to a topic you follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to a post you follow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Failure</name>
    <message>
        <source>You can mute at most %1 words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no search.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::ImportJob</name>
    <message>
        <source>%1 Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::InboxRow</name>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1, %2 and %n other(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 posted in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mentioned you in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to you in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replied to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Joiner</name>
    <message>
        <source>Another community, “%1”, is served at this address.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::LinkOpener</name>
    <message>
        <source>An import is under way. Try again when it is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads into a community that is not open on this computer. Ask whoever sent it for an invitation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::LinkTarget</name>
    <message>
        <source>It is longer than any link of Belfry’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not begin with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads to no place that Belfry knows. Was all of it copied?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Memory</name>
    <message>
        <source>Drafts cannot be saved in %1. Is the disk full or read-only?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Notifier</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::OpenCommunity</name>
    <message>
        <source>They are all here already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Posts brought: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Quiet</name>
    <message>
        <source>Do not disturb until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet hours until %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For 30 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For 4 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until the morning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until I turn it off</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::ReminderBell</name>
    <message>
        <source>Reminder</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n reminder(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::Tray</name>
    <message>
        <source>Open Belfry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark all read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Belfry: %1 unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inbox (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inbox</source>
        <translation>收件箱</translation>
    </message>
    <message>
        <source>Turn off do not disturb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not disturb</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>belfry::Workspace</name>
    <message>
        <source>general</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
