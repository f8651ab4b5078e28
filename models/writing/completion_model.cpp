#include "models/writing/completion_model.h"

#include "backend/inbox/notify.h"
#include "backend/members/staff.h"
#include "backend/search/naming.h"
#include "models/writing/emoji.h"

#include <QRegularExpression>

namespace belfry {
namespace {

constexpr int mostCompletions = 6;
/// More than a sign, the longest word to complete and what stands before it.
constexpr qsizetype longestTail = 128;

/// Or `@_kit_` would come out as "@kit" in italics.
QString escapedName(QString name) {
    static const QRegularExpression marks(R"([\\*`\[\]<~|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}]))");
    for (qsizetype at = name.size(); at > 0 && (at = name.lastIndexOf(marks, at - 1)) >= 0;) {
        name.insert(at, '\\');
    }
    return name;
}

QList<CompletionRow> namesFor(Reader& reader, QChar sign, const QString& part) {
    QList<CompletionRow> rows;
    if (sign == '@') {
        for (const Person& member : search::membersNamed(reader.db, part, mostCompletions)) {
            rows << CompletionRow{member.name, member.handle, {}, '@' + escapedName(member.handle) + ' '};
        }
        if (const QString all = inbox::everyoneHandle; part.size() >= 2 &&
                                                       all.startsWith(part, Qt::CaseInsensitive) &&
                                                       staff::includes(reader.db, reader.me.id())) {
            rows << CompletionRow{.name = '@' + all, .glyph = "📣", .markdown = '@' + all + ' '};
        }
    } else if (sign == '#') {
        for (const QString& channel :
             search::channelsNamed(reader.db, reader.me.id(), part, mostCompletions)) {
            rows << CompletionRow{.name = channel, .markdown = '#' + escapedName(channel) + ' '};
        }
    }
    return rows;
}

QList<CompletionRow> emojiFor(const QString& part) {
    QList<CompletionRow> rows;
    for (const Emoji& emoji : emojiNamed(part, mostCompletions)) {
        rows << CompletionRow{.name = emoji.name, .glyph = emoji.glyph, .markdown = emoji.glyph};
    }
    return rows;
}

} // namespace

CompletionModel::CompletionModel(QObject* parent) : PagedModel(parent) {
    connect(this, &CompletionModel::wordChanged, this, &PagedModel::sourceChanged);
}

QString CompletionModel::wordAtEndOf(const QString& text) {
    // Other scripts may touch the sign, as they may a mention. An emoji needs two letters, or ":D" would be
    // one.
    static const QRegularExpression word(R"((?<!(?=\p{L})\p{Latin}|[0-9_@!#$%&/:]))"
                                         R"((?:[@＠#＃][^\s@＠#＃]{0,50}|:[a-z]{2}[a-z_-]{0,30})\z)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QString tail = text.right(longestTail);
    if (!tail.isEmpty() && tail.front().isLowSurrogate()) {
        tail.remove(0, 1);
    }
    const bool isInCode = text.count('`') % 2 == 1;
    return isInCode ? QString() : word.match(tail).captured();
}

QString CompletionModel::markdownAt(int row) const {
    return rows().value(row).value.value<CompletionRow>().markdown;
}

ListSource CompletionModel::source() const {
    const QChar sign = m_word.isEmpty() ? QChar() : m_word.normalized(QString::NormalizationForm_KC).front();
    const QString part = m_word.mid(1);
    // Emoji are looked up on this thread, which has the fonts.
    const auto rows =
        std::make_shared<QList<CompletionRow>>(sign == ':' ? emojiFor(part) : QList<CompletionRow>());
    const auto list = [=](Reader& reader, const Paging& /*paging*/) {
        if (sign != ':') {
            *rows = namesFor(reader, sign, part);
        }
        Page page{.order = Order::Ascending};
        for (const CompletionRow& row : std::as_const(*rows)) {
            page.entries.push_back({row.markdown, {.row = std::ssize(page.entries)}});
        }
        return page;
    };
    const auto load = [rows](Reader& /*reader*/, const Entry& entry) {
        return LoadedRow{entry, QVariant::fromValue(rows->at(entry.cursor.row))};
    };
    return {list, load};
}

} // namespace belfry
