<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AttachmentTray</name>
    <message numerus="yes">
        <source>Attaching %n file(s)…</source>
        <translation>
            <numerusform>Attaching %n file…</numerusform>
            <numerusform>Attaching %n files…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Attachments</name>
    <message numerus="yes">
        <source>%n more file(s)</source>
        <translation>
            <numerusform>%n more file</numerusform>
            <numerusform>%n more files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BringDialog</name>
    <message numerus="yes">
        <source>Upload %Ln post(s)</source>
        <translation>
            <numerusform>Upload %Ln post</numerusform>
            <numerusform>Upload %Ln posts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChannelCard</name>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln post</numerusform>
            <numerusform>%Ln posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follower(s)</source>
        <translation>
            <numerusform>%Ln follower</numerusform>
            <numerusform>%Ln followers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChannelFeeds</name>
    <message numerus="yes">
        <source>%Ln feed(s)</source>
        <translation>
            <numerusform>%Ln feed</numerusform>
            <numerusform>%Ln feeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln feed(s) could not be fetched.</source>
        <translation>
            <numerusform>%Ln feed could not be fetched.</numerusform>
            <numerusform>%Ln feeds could not be fetched.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChannelPage</name>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln post</numerusform>
            <numerusform>%Ln posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follower(s)</source>
        <translation>
            <numerusform>%Ln follower</numerusform>
            <numerusform>%Ln followers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ConversationTools</name>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeleteChannelDialog</name>
    <message numerus="yes">
        <source>Its %Ln post(s) will be deleted, with all replies. This cannot be undone.</source>
        <translation>
            <numerusform>Its %Ln post will be deleted, with all replies. This cannot be undone.</numerusform>
            <numerusform>Its %Ln posts will be deleted, with all replies. This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its %Ln post(s) will move to #%1.</source>
        <translation>
            <numerusform>Its %Ln post will move to #%1.</numerusform>
            <numerusform>Its %Ln posts will move to #%1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Destination</name>
    <message numerus="yes">
        <source>It goes to your %Ln follower(s). Other members see it only if they look for it.</source>
        <translation>
            <numerusform>It goes to your %Ln follower. Other members see it only if they look for it.</numerusform>
            <numerusform>It goes to your %Ln followers. Other members see it only if they look for it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the %Ln member(s) of #%1 can read it.</source>
        <translation>
            <numerusform>Only the %Ln member of #%1 can read it.</numerusform>
            <numerusform>Only the %Ln members of #%1 can read it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes to the %Ln follower(s) of #%1, and to yours. Every member can read it.</source>
        <translation>
            <numerusform>It goes to the %Ln follower of #%1, and to yours. Every member can read it.</numerusform>
            <numerusform>It goes to the %Ln followers of #%1, and to yours. Every member can read it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message numerus="yes">
        <source>%Ln new post(s)</source>
        <translation>
            <numerusform>%Ln new post</numerusform>
            <numerusform>%Ln new posts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportedInvitations</name>
    <message numerus="yes">
        <source>%Ln link(s) copied, good for 30 days. Send each to its owner alone, since it opens their messages.</source>
        <translation>
            <numerusform>%Ln link copied, good for 30 days. Send each to its owner alone, since it opens their messages.</numerusform>
            <numerusform>%Ln links copied, good for 30 days. Send each to its owner alone, since it opens their messages.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message numerus="yes">
        <source>This link lets in up to %Ln people within a week.</source>
        <translation>
            <numerusform>This link lets in up to %Ln people within a week.</numerusform>
            <numerusform>This link lets in up to %Ln people within a week.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message numerus="yes">
        <source>%Ln member(s) connected to this computer will be offline until you start Belfry again.</source>
        <translation>
            <numerusform>%Ln member connected to this computer will be offline until you start Belfry again.</numerusform>
            <numerusform>%Ln members connected to this computer will be offline until you start Belfry again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemberCard</name>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln post</numerusform>
            <numerusform>%Ln posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reply(s)</source>
        <translation>
            <numerusform>%Ln reply</numerusform>
            <numerusform>%Ln replies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OpenInvitations</name>
    <message numerus="yes">
        <source>%Ln use(s) left</source>
        <translation>
            <numerusform>%Ln use left</numerusform>
            <numerusform>%Ln uses left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PollCard</name>
    <message numerus="yes">
        <source>%Ln voter(s)</source>
        <translation>
            <numerusform>%Ln voter</numerusform>
            <numerusform>%Ln voters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PollOption</name>
    <message numerus="yes">
        <source>%Ln vote(s)</source>
        <translation>
            <numerusform>%Ln vote</numerusform>
            <numerusform>%Ln votes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostCard</name>
    <message numerus="yes">
        <source>%Ln new</source>
        <comment>replies</comment>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln going</source>
        <translation>
            <numerusform>%Ln going</numerusform>
            <numerusform>%Ln going</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln voter(s)</source>
        <translation>
            <numerusform>%Ln voter</numerusform>
            <numerusform>%Ln voters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PostCounters</name>
    <message numerus="yes">
        <source>%Ln view(s)</source>
        <translation>
            <numerusform>%Ln view</numerusform>
            <numerusform>%Ln views</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PrivateChannelLine</name>
    <message numerus="yes">
        <source>%Ln member(s)</source>
        <translation>
            <numerusform>%Ln member</numerusform>
            <numerusform>%Ln members</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln post</numerusform>
            <numerusform>%Ln posts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProfileHeader</name>
    <message numerus="yes">
        <source>%Ln post(s) today</source>
        <translation>
            <numerusform>%Ln post today</numerusform>
            <numerusform>%Ln posts today</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln reply(s)</source>
        <translation>
            <numerusform>%Ln reply</numerusform>
            <numerusform>%Ln replies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln like(s) given</source>
        <translation>
            <numerusform>%Ln like given</numerusform>
            <numerusform>%Ln likes given</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProfilePage</name>
    <message numerus="yes">
        <source>%Ln post(s)</source>
        <translation>
            <numerusform>%Ln post</numerusform>
            <numerusform>%Ln posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln follower(s)</source>
        <translation>
            <numerusform>%Ln follower</numerusform>
            <numerusform>%Ln followers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RemoveCommunityDialog</name>
    <message numerus="yes">
        <source>%Ln thing(s) you wrote will not be sent, so this copy is set aside and not deleted.</source>
        <translation>
            <numerusform>%Ln thing you wrote will not be sent, so this copy is set aside and not deleted.</numerusform>
            <numerusform>%Ln things you wrote will not be sent, so this copy is set aside and not deleted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShareDialog</name>
    <message numerus="yes">
        <source>%Ln member(s) connected now will go offline.</source>
        <translation>
            <numerusform>%Ln member connected now will go offline.</numerusform>
            <numerusform>%Ln members connected now will go offline.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sidebar</name>
    <message numerus="yes">
        <source>%Ln new</source>
        <comment>posts</comment>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::AudienceChange</name>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::DraftMentions</name>
    <message numerus="yes">
        <source>@everyone will notify %Ln member(s).</source>
        <translation>
            <numerusform>@everyone will notify %Ln member.</numerusform>
            <numerusform>@everyone will notify %Ln members.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::InboxPopups</name>
    <message numerus="yes">
        <source>%n new notification(s)</source>
        <translation>
            <numerusform>%n new notification</numerusform>
            <numerusform>%n new notifications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::InboxRow</name>
    <message numerus="yes">
        <source>%1, %2 and %n other(s)</source>
        <translation>
            <numerusform>%1, %2 and %n other</numerusform>
            <numerusform>%1, %2 and %n others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::ReminderPopups</name>
    <message numerus="yes">
        <source>%n reminder(s)</source>
        <translation>
            <numerusform>%n reminder</numerusform>
            <numerusform>%n reminders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::mail::Mail</name>
    <message numerus="yes">
        <source>%n unread notification(s)</source>
        <translation>
            <numerusform>%n unread notification</numerusform>
            <numerusform>%n unread notifications</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>belfry::server::web::Web</name>
    <message numerus="yes">
        <source>%n voter(s)</source>
        <translation>
            <numerusform>%n voter</numerusform>
            <numerusform>%n voters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n post(s)</source>
        <translation>
            <numerusform>%n post</numerusform>
            <numerusform>%n posts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n follower(s)</source>
        <translation>
            <numerusform>%n follower</numerusform>
            <numerusform>%n followers</numerusform>
        </translation>
    </message>
</context>
</TS>
