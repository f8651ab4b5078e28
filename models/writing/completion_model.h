#pragma once

#include "models/lists/paged_model.h"

namespace belfry {

/// A member, a channel or an emoji that could be meant.
struct CompletionRow {
    Q_GADGET
    QML_VALUE_TYPE(completionRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString handle MEMBER handle CONSTANT)
    Q_PROPERTY(QString glyph MEMBER glyph CONSTANT)

public:
    QString name;
    QString handle;
    QString glyph;
    QString markdown;
};

/// What could finish the `@name`, `#channel` or `:emoji` at the cursor.
class CompletionModel : public belfry::PagedModel {
    Q_OBJECT
    QML_ELEMENT
    /// From its sign up to the cursor, as `wordAtEndOf` gives it.
    Q_PROPERTY(QString word MEMBER m_word NOTIFY wordChanged)

public:
    explicit CompletionModel(QObject* parent = nullptr);

    /// Empty unless the text ends in something to complete.
    Q_INVOKABLE static QString wordAtEndOf(const QString& text);
    /// What takes the word's place.
    Q_INVOKABLE QString markdownAt(int row) const;

signals:
    void wordChanged();

private:
    ListSource source() const override;

    QString m_word;
};

} // namespace belfry
