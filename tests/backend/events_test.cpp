#include "tests/support/test_community.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace belfry;
using namespace belfry::test;

namespace {

QString makeEvent(TestCommunity& c, const QString& title, const QJsonObject& event) {
    return c.post("ada", "", {{"title", title}, {"event", event}});
}

void rsvp(TestCommunity& c, const QString& as, const QString& post, const QString& answer) {
    c.must(as, "rsvp.set", {{"post", post}, {"answer", answer}});
}

/// By Python's icalendar, which Debian installs for its own interpreter.
QJsonArray parsedByIcalendar(const QByteArray& file) {
    QProcess python;
    python.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    python.start(
        "/usr/bin/python3",
        {"-c",
         "import icalendar, json, sys\n"
         "events = icalendar.Calendar.from_ical(sys.stdin.buffer.read()).walk('VEVENT')\n"
         "print(json.dumps([{k: str(getattr(v, 'dt', v)) for k, v in e.items() if k not in ('DTSTAMP', 'URL')} for e in events]))"});
    python.write(file);
    python.closeWriteChannel();
    python.waitForFinished();
    return QJsonDocument::fromJson(python.readAllStandardOutput()).array();
}

} // namespace

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void eachMemberHasOneAnswer() {
        TestCommunity c;
        const QString post =
            makeEvent(c, "Picnic", {{"starts", "2030-05-01T19:00:00+02:00"}, {"place", " The\npark "}});
        const auto counts = [&] {
            return fieldsOf(c.get("post", post)["event"].toObject(), {"yes", "maybe", "no"});
        };
        QCOMPARE(fieldsOf(c.get("post", post)["event"].toObject(), {"starts", "ends", "place"}),
                 "2030-05-01T17:00:00.000Z - The park");
        for (const auto& [member, answer] :
             {std::pair{"kit", "yes"}, {"lee", "yes"}, {"max", "no"}, {"lee", "maybe"}, {"kit", "yes"}}) {
            rsvp(c, member, post, answer);
        }
        QCOMPARE(counts(), "1 1 1");
        QCOMPARE(c.must("lee", "post.get", {{"post", post}}).value("event")["my_answer"], "maybe");
        QCOMPARE(c.must({}, "rsvp.list", {{"post", post}}).value("no"), QJsonArray{"max"});
        rsvp(c, "max", post, "");
        c.must("kit", "account.delete", {{"confirm", "kit"}});
        QCOMPARE(counts(), "0 1 0");
        QCOMPARE(c.outcome("lee", "rsvp.set", {{"post", post}, {"answer", "perhaps"}}), "invalid");
        QCOMPARE(c.outcome("lee", "rsvp.set", {{"post", c.post("ada")}, {"answer", "yes"}}), "not_found");
        QCOMPARE(c.drift(), 0);
    }

    void anEventIsUpcomingUntilItEnds() {
        TestCommunity c;
        makeEvent(c, "Later", {{"starts", "2030-06-01T10:00:00Z"}});
        makeEvent(c, "Camp", {{"starts", "2030-05-01T10:00:00Z"}, {"ends", "2030-05-09T10:00:00Z"}});
        makeEvent(c, "Talk", {{"starts", "2030-05-02T10:00:00Z"}});
        const auto listedAt = [&](const char* time, bool past) {
            c.now = QDateTime::fromString(time, Qt::ISODate).toMSecsSinceEpoch();
            return column(c.list("kit", "event.list", {{"past", past}}, 1), "title").join(' ');
        };
        QCOMPARE(listedAt("2030-05-02T12:59:00Z", false), "Camp Talk Later");
        QCOMPARE(listedAt("2030-05-02T13:00:00Z", false), "Camp Later");
        QCOMPARE(listedAt("2030-05-20T00:00:00Z", true), "Camp Talk");
        QCOMPARE(c.outcome("ada", "post.create",
                           {{"body", "x"},
                            {"event",
                             QJsonObject{{"starts", "2030-01-02T00:00Z"}, {"ends", "2030-01-01T00:00Z"}}}}),
                 "invalid");
    }

    void thoseWhoMayComeHearOnceOfAChange() {
        TestCommunity c;
        const QString post = makeEvent(c, "Picnic", {{"starts", "2030-05-01T19:00:00Z"}});
        for (const auto& [member, answer] : {std::pair{"kit", "yes"}, {"lee", "maybe"}, {"max", "no"}}) {
            rsvp(c, member, post, answer);
        }
        c.set("lee", "mute", "post", post);
        c.must("ada", "event.edit", {{"post", post}, {"starts", "2030-05-01T19:00:00Z"}});
        QCOMPARE(c.unread("kit"), 0);
        c.must("ada", "event.edit", {{"post", post}, {"starts", "2030-05-02T19:00:00Z"}});
        c.must("kit", "inbox.read", {{"all", true}});
        c.must("ada", "event.edit", {{"post", post}, {"starts", "2030-05-02T19:00:00Z"}, {"place", "Hall"}});
        QCOMPARE(c.inbox("kit") + c.inbox("lee") + c.inbox("max"), (QStringList{"event ada", "event ada"}));
        QCOMPARE(fieldsOf(c.list("kit", "inbox.list").first().toObject(), {"read", "content"}),
                 "false Picnic");
        QCOMPARE(c.outcome("kit", "event.edit", {{"post", post}, {"starts", "2031-01-01T00:00:00Z"}}),
                 "forbidden");
    }

    void aCalendarParserReadsTheFileBack() {
        UNIX_ONLY("The parser is Python's.");
        TestCommunity c;
        const QString title = "茶会; tea, cake & C:\\pots " + QString("很长的🍵").repeated(30);
        const QString body =
            "Bring a cup\r\nEND:VEVENT\nBEGIN:VEVENT\n" + QString("word ").repeated(50) + "end";
        const QString post = c.post(
            "ada", body, {{"title", title}, {"event", QJsonObject{{"starts", "2030-05-01T19:00:00+08:00"}}}});
        c.must("ada", "event.edit",
               {{"post", post},
                {"starts", "2030-05-01T19:00:00+08:00"},
                {"ends", "2030-05-01T21:30:00+08:00"},
                {"place", "Room 1, east"}});
        makeEvent(c, "Later", {{"starts", "2031-01-01T00:00:00Z"}});

        const QByteArray file = c.must("kit", "event.export")["ics"].toString().toUtf8();
        for (const QByteArray& line : file.split('\n')) {
            QVERIFY(line.isEmpty() || (line.endsWith('\r') && line.size() <= 76 && line.isValidUtf8()));
        }
        const QJsonArray events = parsedByIcalendar(file);
        QCOMPARE(events.size(), 2);
        QCOMPARE(events[0], (QJsonObject{{"UID", post},
                                         {"SEQUENCE", "1"},
                                         {"SUMMARY", title},
                                         {"LOCATION", "Room 1, east"},
                                         {"DESCRIPTION", QString(body).remove('\r')},
                                         {"DTSTART", "2030-05-01 11:00:00+00:00"},
                                         {"DTEND", "2030-05-01 13:30:00+00:00"}}));
        QCOMPARE(parsedByIcalendar(c.must("kit", "event.export", {{"post", post}})["ics"].toString().toUtf8())
                     .size(),
                 1);
    }
};

QTEST_GUILESS_MAIN(EventsTest)
#include "events_test.moc"
