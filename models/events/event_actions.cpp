#include "models/events/event_actions.h"

#include "backend/events/calendar.h"
#include "backend/events/events.h"

#include <QDir>

namespace belfry {

void EventActions::answer(Session* session, const QString& post, const QString& answer) {
    SetRsvp command{{post}};
    fromName(answer, command.answer);
    session->actions()->perform(command);
}

void EventActions::edit(Session* session, const QString& post, double starts, double ends,
                        const QString& place) {
    const auto timeAt = [](double milliseconds) {
        return QDateTime::fromMSecsSinceEpoch(qint64(milliseconds));
    };
    session->actions()->submitForm(
        {EditEvent{{post}, {timeAt(starts), ends == 0 ? std::nullopt : std::optional(timeAt(ends)), place}}},
        tr("Saved. Everyone who is going will be told."));
}

void EventActions::save(Session* session, const QString& post, const QUrl& destination) {
    const QString path = destination.toLocalFile();
    const auto work = [=](Reader& reader) {
        const QByteArray bytes = ExportEvents{unlessEmpty(post)}.run(reader).bytes;
        writePrivateFile(path, bytes);
        return bytes.size();
    };
    session->client().read(session, work, [session, path](const Result<qsizetype>& written) {
        if (written) {
            session->actions()->showMessage(
                tr("Saved as %1. Open it to add it to your calendar.").arg(QDir::toNativeSeparators(path)));
        } else {
            session->actions()->showError(written.failure().message());
        }
    });
}

} // namespace belfry
