#include "tests/support/files.h"

#include <QDir>
#include <QTest>

namespace belfry::test {
namespace {

constexpr auto users = R"(<users>
<row Id="-1" CreationDate="2015-01-01T00:00:00.123" DisplayName="Community" />
<row Id="2" CreationDate="2015-01-02T00:00:00.000" DisplayName="Zoé Brun" />
<row Id="3" CreationDate="2015-01-03T00:00:00.000" DisplayName="Zoé Brun" />
<row Id="4" CreationDate="2015-01-04T00:00:00.000" DisplayName="茶人" />
<row Id="5" CreationDate="2015-01-05T00:00:00.000" DisplayName="Lurker" />
</users>)";

constexpr auto posts = R"(<posts>
<row Id="1" PostTypeId="2" ParentId="7" CreationDate="2016-03-02T09:00:00.000" OwnerUserId="3" Body="&lt;p&gt;Cooler, @kit.&lt;/p&gt;" ContentLicense="CC BY-SA 3.0" />
<row Id="7" PostTypeId="1" CreationDate="2016-03-01T08:30:00.250" LastEditDate="2016-04-01T00:00:00.000" OwnerUserId="2" ViewCount="41" Title="Why is it bitter &amp; dark?" Tags="&lt;green-tea&gt;&lt;water&gt;" Body="&lt;p&gt;I use &lt;em&gt;boiling&lt;/em&gt; water.&lt;/p&gt;" ContentLicense="CC BY-SA 3.0" />
<row Id="8" PostTypeId="1" CreationDate="2015-06-01T00:00:00.000" OwnerDisplayName="Old Hand" ViewCount="5" Title="Which pot?" Tags="|pots|clay|" Body="&lt;p&gt;Clay or iron?&lt;/p&gt;" />
<row Id="9" PostTypeId="2" ParentId="7" CreationDate="2016-03-04T00:00:00.000" OwnerUserId="4" Body="&lt;p&gt;Shorter.&lt;/p&gt;" ContentLicense="CC BY-SA 4.0" />
<row Id="10" PostTypeId="5" CreationDate="2016-03-05T00:00:00.000" OwnerUserId="-1" Body="" />
<row Id="11" PostTypeId="2" ParentId="99" CreationDate="2016-03-06T00:00:00.000" OwnerUserId="5" Body="Lost" />
</posts>)";

constexpr auto comments = R"(<comments>
<row Id="1" PostId="7" CreationDate="2016-03-01T10:00:00.000" UserDisplayName="Old Hand" Text="# of minutes?" />
<row Id="2" PostId="1" CreationDate="2016-03-03T00:00:00.000" UserId="2" Text="That **worked**, see [this](/q/8)." />
<row Id="3" PostId="8" CreationDate="2015-06-02T00:00:00.000" UserId="4" Text="[1]: clay" />
</comments>)";

constexpr auto votes = R"(<votes>
<row Id="1" PostId="7" VoteTypeId="2" CreationDate="2016-03-02T00:00:00.000" />
<row Id="2" PostId="7" VoteTypeId="5" UserId="3" CreationDate="2016-03-02T00:00:00.000" />
<row Id="3" PostId="7" VoteTypeId="5" UserId="4" CreationDate="2016-03-02T00:00:00.000" />
<row Id="4" PostId="99" VoteTypeId="5" UserId="5" CreationDate="2016-03-02T00:00:00.000" />
</votes>)";

} // namespace

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QFile::ReadOnly)) {
        QTest::qFail(qPrintable("Cannot read " + path), __FILE__, __LINE__);
        return {};
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY2(file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size(), qPrintable(path));
}

void writeDump(const QString& folder) {
    QVERIFY(QDir().mkpath(folder));
    for (const auto& [name, rows] :
         {std::pair{"Users", users}, {"Posts", posts}, {"Comments", comments}, {"Votes", votes}}) {
        writeFile(folder + '/' + name + ".xml",
                  QByteArray("<?xml version='1.0' encoding='utf-8'?>\n") + rows + '\n');
    }
}

} // namespace belfry::test
