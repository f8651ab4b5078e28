#pragma once

#include "backend/core/json.h"
#include "backend/requests/command_type.h"
#include "backend/requests/page.h"
#include <map>
#include <typeindex>

namespace belfry {

/// What a replica must do besides answering a request, or instead.
enum class Need {
    Nothing,
    Settling,   ///< Afterwards, wait for the server.
    Server,     ///< Instead, send the request there.
    Fetching,   ///< First, fetch the file that it names.
    Refreshing, ///< Instead, have the server fetch its feeds, and wait for them.
};

/// A request other than a command, with its fields read. It has `write` or `read`, not both.
struct ParsedRequest {
    std::function<QJsonObject(Transaction&, const Actor&)> write;
    std::function<QJsonObject(Reader&)> read;
    Need need = Need::Nothing;
};

/// All that can be asked of a community. Each feature adds to this in its `requests.cpp`.
struct RequestRegistry {
    template <typename... Structs>
    void addCommands() {
        (commands.insert(Structs::name, std::make_shared<CommandTypeOf<Structs>>()), ...);
    }

    template <typename... Structs>
    void addQueries(Need need = Need::Nothing) {
        (others.insert(Structs::name, std::bind_front(parseQuery<Structs>, need)), ...);
    }

    /// Requests that `apply` in a transaction but write no fact, and so never join the outbox.
    template <typename... Structs>
    void addDirectWrites(Need need = Need::Nothing) {
        (others.insert(Structs::name, std::bind_front(parseDirectWrite<Structs>, need)), ...);
    }

    /// Adds fields to each answer that is a `Record` of a feature below.
    template <typename Record>
    void extend(void (*addFields)(Reader&, QJsonObject& record)) {
        extensions.emplace(typeid(Record), addFields);
    }

    QHash<QString, std::shared_ptr<const CommandType>> commands;
    QHash<QString, std::function<ParsedRequest(FieldReader&)>> others;
    std::multimap<std::type_index, void (*)(Reader&, QJsonObject&)> extensions;

private:
    static QJsonObject extended(Reader& reader, std::type_index type, QJsonObject record);

    template <typename Record>
    static QJsonObject answerFor(Reader& reader, const Record& record) {
        return extended(reader, typeid(Record), toJson(record));
    }

    template <typename Query>
    static ParsedRequest parseQuery(Need need, FieldReader& fields) {
        const auto read = [query = fields.read<Query>()](Reader& reader) {
            if constexpr (std::is_same_v<decltype(query.run(reader)), Page>) {
                return query.run(reader).toJson(
                    [&](const Entry& entry) { return answerFor(reader, Query::item(reader, entry)); });
            } else {
                return answerFor(reader, query.run(reader));
            }
        };
        return {.read = read, .need = need};
    }

    template <typename Struct>
    static ParsedRequest parseDirectWrite(Need need, FieldReader& fields) {
        const auto write = [request = fields.read<Struct>()](Transaction& tx, const Actor& me) {
            return toJson(request.apply(tx, me));
        };
        return {.write = write, .need = need};
    }
};

/// Calls each feature's function of this name. The build writes it, from the list in backend/CMakeLists.txt.
void declareRequests(RequestRegistry& registry);

const RequestRegistry& requestRegistry();

} // namespace belfry
