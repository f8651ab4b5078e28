<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.example.Belfry</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Belfry</name>
  <summary>Topics, a feed, messages and an inbox for your community</summary>
  <summary xml:lang="zh-CN">社区的话题、动态、私信和收件箱</summary>
  <developer_name>The Belfry authors</developer_name>
  <url type="homepage">https://belfry.example.org/</url>
  <description>
    <p>
      Belfry is a social client for a club, lab or team that wants to own its conversation. Each member holds a whole
      copy of the community, so reading, writing and searching all work with no network. Share a community from the
      app, or join one on a server.
    </p>
  </description>
  <launchable type="desktop-id">belfry.desktop</launchable>
  <provides>
    <binary>belfry</binary>
    <mediatype>x-scheme-handler/belfry</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="0.2.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-29"/>
  </releases>
</component>
