#pragma once

#include "backend/core/field_reader.h"
#include "backend/requests/names.h"
#include "backend/requests/permission.h"
#include <any>
#include <span>

namespace belfry {

// A command is a struct with
//
//     static constexpr auto name          what scripts call it
//     static constexpr auto permission    who may give it
//     void fields(auto& field)            its fields and their names in JSON
//     CommandResult apply(tx, me) const   its checks and its writes
//     QString summary() const             what the list of unsent things calls it
//
// and it may have
//
//     static constexpr isBookkeeping      instead of a summary, if the member would not miss it
//     void prepareForOutbox(tx, me)       so that it cannot reach what arrives before the server gets it
//     QString subject() const             the writing that shows as unsent, if not the one that it creates
//     static void applyAll(tx, commands)  several at once in fewer statements, if it creates nothing

struct Summary {
    Q_DECLARE_TR_FUNCTIONS(belfry::Summary)
};

struct MemberCommand;

/// What can be done with one such struct, which each `std::any` here holds.
class CommandType {
public:
    CommandType() = default;
    virtual ~CommandType() = default;
    Q_DISABLE_COPY_MOVE(CommandType)

    virtual Permission permission() const = 0;
    virtual bool isBookkeeping() const = 0;
    virtual bool hasApplyAll() const = 0;
    virtual void applyAll(Transaction& tx, std::span<const MemberCommand> commands) const = 0;

private:
    friend class Command;

    virtual std::any read(FieldReader& fields) const = 0;
    virtual QJsonObject write(const std::any& command) const = 0;
    virtual CommandResult apply(const std::any& command, Transaction& tx, const Actor& me) const = 0;
    virtual void prepareForOutbox(std::any& command, Transaction& tx, const Actor& me) const = 0;
    virtual QString summary(const std::any& command) const = 0;
    virtual std::optional<QString> subject(const std::any& command) const = 0;
};

/// Any command, as the outbox keeps it and the wire carries it.
class Command {
public:
    template <typename Struct>
        requires requires { Struct::permission; }
    Command(Struct command) : m_type(&typeNamed(Struct::name)), m_value(std::move(command)) {}

    /// Reads `do` and the command's own fields, and refuses any others.
    static Command fromJson(const QJsonObject& json);
    /// Reads only its own fields.
    static Command read(const QString& name, FieldReader& fields);
    QJsonObject toJson() const { return m_type->write(m_value); }

    /// Checks the permission and the command, and writes its facts.
    CommandResult apply(Transaction& tx, const Actor& me) const;
    /// Fills in what the server would otherwise choose for itself, later and differently.
    void prepareForOutbox(Transaction& tx, const Actor& me) { m_type->prepareForOutbox(m_value, tx, me); }
    QString summary() const { return m_type->summary(m_value); }
    QString subject(const CommandResult& result) const {
        return m_type->subject(m_value).value_or(result.id);
    }

    const CommandType& type() const { return *m_type; }
    /// Null if it is another command.
    template <typename Struct>
    const Struct* as() const {
        return std::any_cast<Struct>(&m_value);
    }

private:
    Command(const CommandType& type, FieldReader& fields) : m_type(&type), m_value(type.read(fields)) {}
    static const CommandType& typeNamed(const QString& name);

    const CommandType* m_type;
    std::any m_value;
};

struct MemberCommand {
    QString as; ///< A handle.
    Command command;
};

Failure unknownRequest(const QString& name);

} // namespace belfry
