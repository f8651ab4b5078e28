#pragma once

#include "backend/core/field_writer.h"
#include "backend/requests/command.h"

namespace belfry {

template <typename Struct>
class CommandTypeOf final : public CommandType {
public:
    Permission permission() const override { return Struct::permission; }
    bool isBookkeeping() const override {
        return requires { Struct::isBookkeeping; };
    }
    bool hasApplyAll() const override {
        return requires { &Struct::applyAll; };
    }
    void applyAll(Transaction& tx, std::span<const MemberCommand> commands) const override {
        if constexpr (requires { &Struct::applyAll; }) {
            Struct::applyAll(tx, commands);
        }
    }

private:
    static const Struct& held(const std::any& command) { return std::any_cast<const Struct&>(command); }

    std::any read(FieldReader& fields) const override { return fields.read<Struct>(); }

    QJsonObject write(const std::any& command) const override {
        FieldWriter writer{{{"do", Struct::name}}};
        Struct(held(command)).fields(writer);
        return writer.json;
    }

    CommandResult apply(const std::any& command, Transaction& tx, const Actor& me) const override {
        return held(command).apply(tx, me);
    }

    void prepareForOutbox(std::any& command, Transaction& tx, const Actor& me) const override {
        auto& queued = std::any_cast<Struct&>(command);
        if constexpr (requires { queued.id; }) {
            queued.id = claimId(tx.db, queued.id);
        }
        if constexpr (requires { queued.prepareForOutbox(tx, me); }) {
            queued.prepareForOutbox(tx, me);
        }
    }

    QString summary(const std::any& command) const override {
        if constexpr (requires { Struct::isBookkeeping; }) {
            return Summary::tr("What you have read");
        } else {
            return held(command).summary();
        }
    }

    std::optional<QString> subject(const std::any& command) const override {
        if constexpr (requires { held(command).subject(); }) {
            return held(command).subject();
        } else {
            return {};
        }
    }
};

} // namespace belfry
