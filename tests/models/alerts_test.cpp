#include "backend/personal/bookmarks.h"
#include "backend/posts/posts.h"
#include "backend/protocol/frame_stream.h"
#include "tests/models/watched_popups.h"
#include "tests/support/server_process.h"

#include <QSignalSpy>

using namespace belfry;
using namespace belfry::test;

namespace {

void message(TestCommunity& c, const QString& from) {
    c.must(from, "message.send", {{"to", "ada"}, {"body", "Tea at five?"}});
}

void remind(TestCommunity& c, const QString& post, const QDateTime& at) {
    c.must("ada", "reminder.set", {{"post", post}, {"at", at.toUTC().toString(Qt::ISODate)}});
}

/// Gives ada one inbox item of the type, from kit.
void cause(TestCommunity& c, InboxType type) {
    switch (type) {
    case InboxType::Reply: c.reply("kit", c.post("ada")); break;
    case InboxType::Mention: c.post("kit", "Hello @ada"); break;
    case InboxType::Like: c.set("kit", "like", "post", c.post("ada")); break;
    case InboxType::Repost: c.set("kit", "repost", "post", c.post("ada")); break;
    case InboxType::Follow: c.set("kit", "follow", "member", "ada"); break;
    case InboxType::Message: message(c, "kit"); break;
    case InboxType::Report: c.must("kit", "report.create", {{"post", c.post("lee")}}); break;
    case InboxType::Event: {
        const QJsonObject event{{"starts", "2100-05-01T12:00:00Z"}};
        const QString picnic = c.post("kit", "", {{"title", "Picnic"}, {"event", event}});
        c.must("ada", "rsvp.set", {{"post", picnic}, {"answer", "yes"}});
        c.must("kit", "event.edit", {{"post", picnic}, {"starts", "2100-05-02T12:00:00Z"}});
        break;
    }
    case InboxType::Answer:
        c.set("kit", "answer", "reply", c.reply("ada", c.post("kit", "Which?", {{"title", "Pots"}})));
        break;
    case InboxType::Post:
        c.must("ada", "channel.create", {{"name", "pots"}});
        c.set("ada", "watch", "channel", "pots");
        c.post("kit", "A pot", {{"channel", "pots"}});
    }
}

} // namespace

/// Which popups and sounds there are, and when.
class AlertsTest : public QObject {
    Q_OBJECT

private slots:
    void eachTypeHasItsOwnSwitches_data() {
        QTest::addColumn<InboxType>("wanted");
        for (const InboxType type : inboxTypes) {
            QTest::newRow(qPrintable(nameOf(type))) << type;
        }
    }
    void eachTypeHasItsOwnSwitches() {
        QFETCH(InboxType, wanted);
        TestCommunity c;
        const HandClock clock;
        WatchedPopups popups(c, clock);
        const bool sounds = !popups.preferences()->alertFor(wanted).sounds();
        popups.preferences()->alert(nameOf(wanted))->setSounds(sounds);
        for (const InboxType type : inboxTypes) {
            popups.preferences()->alert(nameOf(type))->setPopsUp(type == wanted);
            cause(c, type);
        }
        COMPARE_SOON(popups.title(), "(10) Community — Belfry");
        COMPARE_SOON(popups.raised.size(), 1);
        QCOMPARE(popups.up.first().type, wanted);
        QCOMPARE(popups.sounds.size(), sounds ? 1 : 0);
    }

    void aBurstHasOneSound() {
        TestCommunity c;
        HandClock clock;
        WatchedPopups popups(c, clock);
        message(c, "kit");
        message(c, "lee");
        COMPARE_SOON(popups.raised.size(), 2);
        QCOMPARE(popups.sounds, QList{Sound::Arrival});
        clock.set(HandClock::at(12, 1));
        message(c, "max");
        COMPARE_SOON(popups.sounds.size(), 2);
    }

    void hiddenTextLeavesTheHeadline() {
        TestCommunity c;
        const HandClock clock;
        WatchedPopups popups(c, clock);
        popups.preferences()->setHidesText(true);
        message(c, "kit");
        remind(c, c.post("kit"), clock.now());
        COMPARE_SOON(popups.up.size(), 2);
        QVERIFY(popups.raised.contains("kit sent you a message"));
        QCOMPARE(popups.up.first().content + popups.up.last().content, "");
    }

    void quietHoursFollowTheWallClock_data() {
        QTest::addColumn<int>("from");
        QTest::addColumn<int>("until");
        QTest::addColumn<QList<int>>("quietAt");
        QTest::newRow("in the day") << 13 << 15 << QList{13, 14};
        QTest::newRow("across midnight") << 22 << 2 << QList{0, 1, 22, 23};
        QTest::newRow("up to midnight") << 23 << 0 << QList{23};
        QTest::newRow("of no length") << 9 << 9 << QList<int>();
    }
    void quietHoursFollowTheWallClock() {
        QFETCH(int, from);
        QFETCH(int, until);
        const QTemporaryDir directory;
        SettingsStore settings({directory.path()});
        HandClock clock;
        Quiet quiet(settings, clock);
        quiet.setFrom(from * 60);
        quiet.setUntil(until * 60);
        quiet.setHasHours(true);
        bool told = quiet.holds();
        connect(&quiet, &Quiet::changed, this, [&] { told = quiet.holds(); });
        QList<int> quietAt;
        for (int hour = 0; hour < 24; ++hour) {
            clock.set(HandClock::at(hour, 0, 1));
            quietAt << (told ? QList{hour} : QList<int>());
        }
        QTEST(quietAt, "quietAt");
    }

    void settingTheClockBackEndsQuietHoursToo() {
        const QTemporaryDir directory;
        SettingsStore settings({directory.path()});
        HandClock clock;
        clock.set(HandClock::at(23));
        Quiet quiet(settings, clock);
        quiet.setHasHours(true);
        const QSignalSpy changed(&quiet, &Quiet::changed);
        clock.set(HandClock::at(21));
        QVERIFY(changed.size() == 1 && !quiet.holds());
    }

    void whatCameInAQuietTimeIsOneSummary_data() {
        QTest::addColumn<bool>("byHours");
        QTest::newRow("quiet hours") << true;
        QTest::newRow("do not disturb") << false;
    }
    void whatCameInAQuietTimeIsOneSummary() {
        QFETCH(bool, byHours);
        TestCommunity c;
        HandClock clock;
        WatchedPopups popups(c, clock);
        message(c, "max");
        COMPARE_SOON(popups.up.size(), 1);
        byHours ? popups.quiet().setHasHours(true) : popups.quiet().begin(Quiet::UntilMorning);
        clock.set(HandClock::at(23));
        remind(c, c.post("kit"), HandClock::at(7, 0, 1));
        clock.set(HandClock::at(7, 59, 1));
        for (const char* sender : {"kit", "lee", "max"}) {
            message(c, sender);
        }
        // The first popup goes only after the announcer has weighed the others.
        c.must("ada", "inbox.read", {{"member", "max"}});
        COMPARE_SOON(popups.up.size(), 0);
        QCOMPARE(popups.raised.size(), 1);
        QCOMPARE(popups.title(), "(2) Community — Belfry");

        clock.set(HandClock::at(8, 0, 1));
        COMPARE_SOON(popups.raised.mid(1), QStringList({"Reminder", "2 new notifications"}));
    }

    void doNotDisturbOutlastsARestart() {
        const TestCommunity c;
        HandClock clock;
        WatchedPopups(c, clock).quiet().begin(Quiet::Hour);
        clock.set(HandClock::at(12, 59));
        WatchedPopups popups(c, clock);
        QVERIFY(popups.quiet().holds());
        clock.set(HandClock::at(13));
        QVERIFY(!popups.quiet().holds());
        popups.quiet().begin(Quiet::UntilEnded);
        clock.set(HandClock::at(13, 0, 400));
        QCOMPARE(popups.quiet().description(), "Do not disturb");
    }

    void aReminderRingsOnceAndAgainWhenMoved() {
        TestCommunity c;
        HandClock clock;
        const QString post = c.post("kit", "Clay or iron?", {{"title", "Which pot?"}});
        remind(c, post, HandClock::at(13));
        WatchedPopups popups(c, clock);
        clock.set(HandClock::at(12, 59));
        popups.settle();
        QCOMPARE(popups.raised.size(), 0);

        clock.set(HandClock::at(13));
        COMPARE_SOON(popups.raised, QStringList{"Reminder"});
        QCOMPARE(popups.up.first().content + popups.up.first().contentPath, "Which pot?/topics/" + post);
        QCOMPARE(popups.sounds, QList{Sound::Reminder});
        for (const int hour : {11, 14}) {
            clock.set(HandClock::at(hour));
            popups.session()->actions()->likePost(post, hour == 11);
            popups.settle();
        }
        QCOMPARE(popups.raised.size(), 1);

        remind(c, post, HandClock::at(15));
        COMPARE_SOON(popups.up.size(), 0);
        clock.set(HandClock::at(15));
        COMPARE_SOON(popups.raised.size(), 2);
        c.must("ada", "reminder.set", {{"post", post}});
        COMPARE_SOON(popups.up.size(), 0);
    }

    void thoseWhoMayComeAreRemindedAnHourBeforeAnEvent() {
        TestCommunity c;
        HandClock clock;
        const auto startsAt = [](int hour) { return HandClock::at(hour).toUTC().toString(Qt::ISODate); };
        const QString post =
            c.post("kit", "", {{"title", "Picnic"}, {"event", QJsonObject{{"starts", startsAt(15)}}}});
        c.post("kit", "", {{"title", "Not answered"}, {"event", QJsonObject{{"starts", startsAt(15)}}}});
        c.must("ada", "rsvp.set", {{"post", post}, {"answer", "maybe"}});
        WatchedPopups popups(c, clock);
        clock.set(HandClock::at(13, 59));
        popups.settle();
        QCOMPARE(popups.raised.size(), 0);

        clock.set(HandClock::at(14));
        COMPARE_SOON(popups.raised, QStringList{"Your event starts at 15:00"});
        QCOMPARE(popups.up.first().content, "Picnic");
        c.must("ada", "rsvp.set", {{"post", post}, {"answer", "no"}});
        COMPARE_SOON(popups.up.size(), 0);
    }

    void aReminderThatCameDueWhileClosedRingsAtTheNextStartOnly() {
        TestCommunity c;
        const HandClock clock;
        remind(c, c.post("kit"), HandClock::at(9));
        for (const int expected : {1, 0}) {
            WatchedPopups popups(c, clock);
            popups.settle();
            QCOMPARE(popups.raised.size(), expected);
        }
    }

    void manyRemindersAreOneSummaryThatGoesWithThem() {
        TestCommunity c;
        const HandClock clock;
        const QStringList posts = c.postMany("kit", Paging::maxLimit + 1);
        const auto forEach = [&](const auto& commandFor) {
            c.community().write([&](Transaction& tx) {
                for (const QString& post : posts) {
                    execute(tx, "ada", commandFor(PostId{post}));
                }
            });
        };
        forEach([&](const PostId& post) { return SetReminder{post, clock.now()}; });
        const WatchedPopups popups(c, clock);
        COMPARE_SOON(popups.raised, QStringList{"501 reminders"});
        QCOMPARE(popups.up.first().contentPath, "/saved");
        forEach([](const PostId& post) { return DeletePost{post}; });
        COMPARE_SOON(popups.up.size(), 0);
    }

    void anAlarmRingsByTheRealClock() {
        Alarm alarm(Clock::system());
        const QSignalSpy committed(&alarm, &Alarm::timeout);
        const QDateTime due = QDateTime::currentDateTime().addMSecs(20);
        alarm.set(due);
        COMPARE_SOON(committed.size(), 1);
        QVERIFY(QDateTime::currentDateTime() >= due);
    }

    void theSystemsLanguageIsTheFirstThatBelfrySpeaks() {
        QCOMPARE(Language::bestOf({"de-DE", "zh-Hans-CN", "en"}), Language::Chinese);
        QCOMPARE(Language::bestOf({"en-GB", "zh-CN"}), Language::English);
        QCOMPARE(Language::bestOf({"zh-TW"}), Language::English);
    }

    void aRefusalIsReadInTheLanguageOfWhoeverShowsIt() {
        const Reason sent = Reason::coded("text_too_long", "The %1 has %2 characters; the limit is %3.")
                                .arg(Reason::coded("title_field", "title"), "%3", 300);
        const Reason wrongPassword = Reason::coded("wrong_password", "The handle or the password is wrong.");
        const QTemporaryDir directory;
        SettingsStore settings({directory.path()});
        Language language(settings);
        language.setChoice(Language::Chinese);
        const auto received = [](const Reason& reason) {
            FieldReader frame(sync::failureFields({Error::Invalid, reason}));
            return sync::readFailure(frame);
        };
        QCOMPARE(sync::failureFields({Error::Invalid, sent}).value("message"),
                 "The title has %3 characters; the limit is 300.");
        VERIFY_CONTAINS(received(sent).message(), "标题");
        VERIFY_CONTAINS(received(sent).message(), "%3");
        VERIFY_CONTAINS(received(wrongPassword).message(), "密码");
        QCOMPARE(received(Reason::coded("of_a_later_version", "It has %1.").arg("news")).message(),
                 "It has news.");
        QCOMPARE(Reason::decode("As it came.", "{damaged").translated(), "As it came.");
        language.setChoice(Language::English);
        QCOMPARE(received(wrongPassword).message(), "The handle or the password is wrong.");
    }

    void aSharedCommunityAnswersInEnglish() {
        const QTemporaryDir directory;
        SettingsStore settings({directory.path()});
        Language language(settings);
        language.setChoice(Language::Chinese);
        QStringList headlines;
        for (const char* thread : {"backend", "server"}) {
            OnThread<int>(thread).post([&](auto& /*object*/) {
                headlines << headlineFor({.type = InboxType::Like, .isMyPost = true}, "kit");
            });
        }
        QCOMPARE(headlines, QStringList({"kit 赞了你的帖子", "kit liked your post"}));
    }
};

QTEST_MAIN(AlertsTest)
#include "alerts_test.moc"
