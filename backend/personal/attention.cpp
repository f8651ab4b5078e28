#include "backend/personal/attention.h"

#include "backend/inbox/silence.h"
#include "backend/social/text_limits.h"
#include "backend/store/links.h"
#include "backend/text/words.h"

namespace belfry {
namespace {

constexpr int mostMutedWords = 200;

void setMutedWord(Transaction& tx, RowId member, const QString& typed, bool on) {
    const QString word = checkedNotBlank(typed, limits::mutedWord).simplified();
    const auto isSame = [sought = text::comparable(word)](const QString& other) {
        return text::comparable(other) == sought;
    };
    QStringList words = inbox::mutedWords(tx.db, member);
    if (std::ranges::any_of(words, isSame) == on) {
        return;
    }
    if (on && words.size() >= mostMutedWords) {
        throw Failure(Error::TooLarge, Failure::tr("You can mute at most %1 words.").arg(mostMutedWords));
    }
    on ? words.append(word) : void(words.removeIf(isSame));
    if (tx.update("muted_words", "words = ?", "member = ?", {words.join('\n'), member}) == 0) {
        tx.insert("muted_words", {{"member", member}, {"words", words.join('\n')}});
    }
}

} // namespace

Outcome SetWatch::apply(Transaction& tx, const Actor& me) const {
    setLink(tx, {Link::ChannelWatch, me.id(), find(tx.db, channel)}, on);
    return {};
}

Outcome SetMute::apply(Transaction& tx, const Actor& me) const {
    if (const auto* post = std::get_if<PostId>(&target)) {
        setLink(tx, {Link::PostMute, me.id(), find(tx.db, *post).post}, on);
    } else {
        setMutedWord(tx, me.id(), std::get<Word>(target).value, on);
    }
    return {};
}

MutedWords ListMutedWords::run(Reader& reader) {
    return {inbox::mutedWords(reader.db, reader.me.id())};
}

} // namespace belfry
