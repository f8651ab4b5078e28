#include "models/writing/prism.h"

#include <QFile>
#include <QJSEngine>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QThreadStorage>

namespace belfry {

namespace {

// Grammars are regular expressions, and some take quadratic time over a line.
constexpr qsizetype longestCode = 20'000;
constexpr qsizetype longestCodeLine = 1000;

QByteArray prismFile(const QString& name) {
    QFile file(":/prism/" + name);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QString colourOf(const QString& type) {
    static const QHash<QString, QString> colours = [] {
        QHash<QString, QString> all;
        for (const auto& [colour, types] :
             {std::pair{"comment", "comment prolog doctype cdata"},
              {"keyword", "keyword tag atrule important deleted"},
              {"string",
               "string char regex attr-value inserted template-string triple-quoted-string string-literal"},
              {"number", "number boolean constant symbol"},
              {"name", "function class-name builtin property attr-name selector key macro"}}) {
            for (const QString& one : QString(types).split(' ')) {
                all[one] = colour;
            }
        }
        return all;
    }();
    return colours.value(type);
}

/// Prism gives a text, a token, or a list of either.
QString htmlOf(const QJSValue& tokens) {
    if (tokens.isString()) {
        return tokens.toString().toHtmlEscaped();
    }
    if (tokens.isArray()) {
        QString html;
        for (quint32 index = 0; index < tokens.property("length").toUInt(); ++index) {
            html += htmlOf(tokens.property(index));
        }
        return html;
    }
    const QString colour = colourOf(tokens.property("type").toString());
    const QString inner = htmlOf(tokens.property("content"));
    return colour.isEmpty() ? inner : QString(R"(<span class="%1">%2</span>)").arg(colour, inner);
}

class Prism {
public:
    Prism() {
        // Prism makes patterns from the sources of others, and Qt 6.4 escapes an escaped slash once more.
        m_engine.evaluate(R"((() => {
            const source = Object.getOwnPropertyDescriptor(RegExp.prototype, "source").get;
            Object.defineProperty(RegExp.prototype, "source", {
                get() { return source.call(this).split("\\/").join("/"); }
            });
        })())");
        run("core");
        m_grammars.remove("meta");
        for (const QString& name : m_grammars.keys()) {
            m_names[name] = name;
            for (const QString& alias : listed(name, "alias")) {
                m_names[alias] = name;
            }
        }
    }

    QString highlight(const QString& code, const QString& language) {
        const QString name = m_names.value(language);
        if (name.isEmpty()) {
            return {};
        }
        load(name);
        const QJSValue prism = m_engine.globalObject().property("Prism");
        const QJSValue tokens =
            prism.property("tokenize").call({code, prism.property("languages").property(name)});
        return tokens.isArray() ? htmlOf(tokens) : QString();
    }

private:
    QStringList listed(const QString& grammar, const char* key) const {
        return m_grammars[grammar][key].toVariant().toStringList();
    }
    void run(const QString& name) {
        m_engine.evaluate(QString::fromUtf8(prismFile("components/prism-" + name + ".min.js")));
    }

    void load(const QString& name) {
        if (m_loaded.contains(name)) {
            return;
        }
        m_loaded << name;
        for (const QString& needed : listed(name, "require")) {
            load(needed);
        }
        run(name);
    }

    QJSEngine m_engine;
    QJsonObject m_grammars = QJsonDocument::fromJson(prismFile("components.json"))["languages"].toObject();
    QHash<QString, QString> m_names{{"c++", "cpp"}, {"c#", "csharp"}, {"rs", "rust"}, {"golang", "go"}};
    QSet<QString> m_loaded;
};

} // namespace

QString colouredCode(const QString& code, const QString& language) {
    if (code.size() > longestCode || std::ranges::any_of(code.split('\n'), [](const QString& line) {
            return line.size() > longestCodeLine;
        })) {
        return {};
    }
    static QThreadStorage<Prism*> prisms;
    if (!prisms.hasLocalData()) {
        prisms.setLocalData(new Prism);
    }
    return prisms.localData()->highlight(code, language);
}

} // namespace belfry
