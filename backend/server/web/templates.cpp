#include "backend/server/web/templates.h"

#include "backend/core/reader_language.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QRegularExpression>
#include <kainjow/mustache.hpp>

namespace belfry::server::web {

namespace {

namespace mustache = kainjow::mustache;

/// The library would parse a partial again at each use, so they are put in once.
QString expanded(const QString& path) {
    static const QRegularExpression tag(R"(\{\{([_>]) (.*?)\}\})");
    static const QRegularExpression indentation("^ +", QRegularExpression::MultilineOption);
    const QString source = QString::fromUtf8(resource(path)).remove(indentation);
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : tag.globalMatch(source)) {
        result += source.sliced(done, match.capturedStart() - done);
        result +=
            match.captured(1) == ">"
                ? expanded("web/parts/" + match.captured(2) + ".html").trimmed()
                : QCoreApplication::translate("web", match.captured(2).toUtf8().constData()).toHtmlEscaped();
        done = match.capturedEnd();
    }
    return result + source.sliced(done);
}

mustache::data dataOf(const QJsonValue& value) {
    if (value.isObject()) {
        const QJsonObject fields = value.toObject();
        mustache::data object;
        for (auto field = fields.begin(); field != fields.end(); ++field) {
            object[field.key().toStdString()] = dataOf(field.value());
        }
        return object;
    }
    if (value.isArray()) {
        mustache::data list(mustache::data::type::list);
        for (const auto& item : value.toArray()) {
            list.push_back(dataOf(item));
        }
        return list;
    }
    const QString text = value.toInteger() != 0 ? QString::number(value.toInteger()) : value.toString();
    return text.isEmpty() ? mustache::data(value.toBool()) : mustache::data(text.toStdString());
}

} // namespace

QByteArray resource(const QString& path) {
    QFile file(":/" + path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray render(const QString& name, const QJsonObject& data) {
    thread_local std::map<QString, mustache::mustache> parsed;
    const QString key = ReaderLanguage::current()->code() + name;
    if (!parsed.contains(key)) {
        parsed.emplace(key, expanded("web/pages/" + name + ".html").toStdString());
    }
    mustache::mustache& page = parsed.at(key);
    QByteArray html;
    page.render(dataOf(data), [&](const std::string& text) { html.append(text); });
    if (!page.is_valid()) {
        qFatal("The template %s is broken: %s", qPrintable(name), page.error_message().c_str());
    }
    return html;
}

} // namespace belfry::server::web
