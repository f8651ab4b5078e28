#pragma once

#include "backend/server/web/visit.h"

namespace belfry::server::web {

/// Finds the request's page or form, checks who may have it, and gives the response its policies.
Response respond(SiteState& site, const Request& request);

// lists.cpp
Response showHome(Visit& visit);
Response showTopics(Visit& visit);
Response showUpcoming(Visit& visit);
Response showChannels(Visit& visit);
Response showChannel(Visit& visit);
Response showMembers(Visit& visit);
Response showMember(Visit& visit);
Response showInbox(Visit& visit);
Response showSearch(Visit& visit);
Response showAtomFeed(Visit& visit);

// threads.cpp
Response showThread(Visit& visit);
Response showConversations(Visit& visit);
Response showConversation(Visit& visit);

// forms.cpp
Response showNewPost(Visit& visit);
Response showActions(Visit& visit);
Response submitForm(Visit& visit);

// accounts.cpp
/// The browser's earlier sign-in ends, so that it stays one device.
Response replaceSession(Visit& visit, const QString& token);
Response showSignIn(Visit& visit);
Response signIn(Visit& visit);
Response showJoin(Visit& visit);
Response join(Visit& visit);
Response signOut(Visit& visit);
Response showSettings(Visit& visit);
Response changeSettings(Visit& visit);

// mail_links.cpp
Response showMailForm(Visit& visit);
Response submitMailForm(Visit& visit);

// assets.cpp
Response sendStatic(Visit& visit);
Response sendManifest(Visit& visit);
Response sendAttachment(Visit& visit);

} // namespace belfry::server::web
