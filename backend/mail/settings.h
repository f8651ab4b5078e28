#pragma once

#include "backend/inbox/inbox_type.h"
#include "backend/requests/request.h"

namespace belfry::mail {

// A member's address, and what is sent to it. These stay on the server, and only their member can ask for
// them.

/// All that comes later has a higher one.
qint64 presentPosition(Transaction& tx);

enum class Digest { Never, Daily, Weekly };
QString nameOf(Digest digest);
/// Throws `invalid` for an unknown name.
void fromName(const QString& name, Digest& digest);

struct MailSettings {
    static MailSettings of(Database& db, RowId member);

    bool isAvailable = false; ///< Whether the server sends mail.
    QString address;
    QString unconfirmed; ///< It replaces `address` once the link that was sent to it is opened.
    QStringList types;   ///< Of the inbox items that are mailed.
    Digest digest = Digest::Never;
    QString language;
    QString unsubscribe; ///< The secret in the link that does so.
};
QJsonObject toJson(const MailSettings& settings);

struct GetMail {
    static constexpr auto name = "mail.get";

    void fields(auto& /*field*/) {}
    static MailSettings apply(Transaction& tx, const Actor& me) { return MailSettings::of(tx.db, me.id()); }
};

/// A field that is left out stays as it is.
struct SetMail {
    static constexpr auto name = "mail.set";
    std::optional<QString> address; ///< Empty: removed.
    std::optional<QStringList> types;
    std::optional<Digest> digest;
    std::optional<QString> language;
    RowId asker = 0; ///< The device. The server fills this in.

    void fields(auto& field) {
        field("address", address);
        field("types", types);
        field("digest", digest);
        field("language", language);
        field.optional("asking_device", asker);
    }
    MailSettings apply(Transaction& tx, const Actor& me) const;
};

// These take the secret from a link in a mail, and throw `not_found` for one that is unknown or spent.
void confirmAddress(Transaction& tx, const QString& code);
/// Stops notifications and digests. The address can still reset the password.
void unsubscribe(Transaction& tx, const QString& code);

} // namespace belfry::mail
