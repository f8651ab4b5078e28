#pragma once

#include "backend/exchange/generator/dice.h"

// Made-up Markdown, about a twelfth of it in Chinese.
namespace belfry::generator {

struct PostText {
    QString title;
    QString body;
};

/// One or more paragraphs. Half have a title.
PostText postText(Dice& dice);
/// A few sentences, for a reply or a message.
QString remark(Dice& dice);

} // namespace belfry::generator
