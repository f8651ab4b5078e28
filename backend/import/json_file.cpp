#include "backend/import/json_file.h"

#include <QJsonDocument>
#include <QStringDecoder>

namespace belfry::importer {

namespace {

constexpr qsizetype longestObject = qsizetype{16} * 1024 * 1024;

Failure cutOff() {
    return {Error::Invalid, Reason::coded("file_cut_off", "The file is cut off.")};
}

Failure notAList() {
    return {Error::Invalid, Reason::coded("not_a_json_list", "This is not a JSON list of objects.")};
}

/// Finds where each object of a list ends, since Qt parses only what it holds whole.
class ObjectSplitter {
public:
    explicit ObjectSplitter(const std::function<void(const QJsonObject&)>& visit) : m_visit(visit) {}

    bool isInObject() const { return m_depth > 0; }

    /// Returns false for a character that lies between objects, and is no white space.
    bool take(QChar next) {
        if (m_depth == 0 && next != '{') {
            return next.isSpace();
        }
        m_object += next;
        if (m_isInString) {
            m_isInString = m_isEscaped || next != '"';
            m_isEscaped = !m_isEscaped && next == '\\';
        } else if (next == '"') {
            m_isInString = true;
        } else if (next == '{') {
            ++m_depth;
        } else if (next == '}' && --m_depth == 0) {
            finishObject();
        }
        if (m_object.size() > longestObject) {
            throw Failure(Error::TooLarge, Reason::coded("json_object_too_large",
                                                         "One object in it has over 16 million characters."));
        }
        return true;
    }

private:
    void finishObject() {
        QJsonParseError error{};
        const QJsonDocument document = QJsonDocument::fromJson(std::exchange(m_object, {}).toUtf8(), &error);
        if (error.error != QJsonParseError::NoError) {
            throw Failure(Error::Invalid,
                          Reason::coded("not_json", "This is not JSON: %1.").arg(error.errorString()));
        }
        m_visit(document.object());
    }

    const std::function<void(const QJsonObject&)>& m_visit;
    QString m_object;
    int m_depth = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
};

/// `between` gets each mark outside the objects, and returns false to stop.
void readObjects(const FileTree& tree, const QString& path,
                 const std::function<void(const QJsonObject&)>& visit,
                 const std::function<bool(QChar)>& between) {
    ObjectSplitter splitter(visit);
    std::optional<QStringDecoder> decoder;
    tree.read(path, [&](const QByteArray& bytes) {
        if (!decoder) {
            decoder.emplace(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
        }
        const QString text = decoder->decode(bytes);
        bool goesOn = true;
        inFile(tree.shownName(path), [&] {
            goesOn =
                std::ranges::all_of(text, [&](QChar next) { return splitter.take(next) || between(next); });
            if (goesOn && decoder->hasError()) {
                throw Failure(Error::Invalid,
                              Reason::coded("not_utf8", "The file is not in UTF-8. Save it as that."));
            }
        });
        return goesOn;
    });
    if (splitter.isInObject()) {
        inFile(tree.shownName(path), [] { throw cutOff(); });
    }
}

} // namespace

void inFile(const QString& name, const std::function<void()>& work) {
    if (const auto failure = failureOf(work)) {
        throw failure->error == Error::Storage
            ? Failure(*failure)
            : Failure(failure->error, Reason::coded("in_file", "%1: %2").arg(name, failure->reason));
    }
}

void readJsonList(const FileTree& tree, const QString& path,
                  const std::function<void(const QJsonObject&)>& visit) {
    enum class State { Before, Inside, After } state = State::Before;
    const auto require = [](bool isSo) {
        if (!isSo) {
            throw notAList();
        }
    };
    const auto visitInside = [&](const QJsonObject& object) {
        require(state == State::Inside);
        visit(object);
    };
    readObjects(tree, path, visitInside, [&](QChar mark) {
        require(state == State::Before ? mark == '['
                                       : state == State::Inside && (mark == ',' || mark == ']'));
        state = mark == ']' ? State::After : State::Inside;
        return true;
    });
    if (state != State::After) {
        inFile(tree.shownName(path), [] { throw cutOff(); });
    }
}

std::optional<QJsonObject> readJsonObject(const FileTree& tree, const QString& path) {
    std::optional<QJsonObject> found;
    bool isForeign = false;
    const auto requireFirst = [&] {
        if (found) {
            throw Failure(Error::Invalid,
                          Reason::coded("json_goes_on", "The file goes on after its JSON has ended."));
        }
    };
    readObjects(
        tree, path,
        [&](const QJsonObject& object) {
            requireFirst();
            found = object;
        },
        [&](QChar /*mark*/) {
            requireFirst();
            isForeign = true;
            return false;
        });
    if (!found && !isForeign && path.endsWith(".json")) {
        inFile(tree.shownName(path), [] { throw cutOff(); });
    }
    return found;
}

} // namespace belfry::importer
