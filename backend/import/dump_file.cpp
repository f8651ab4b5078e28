#include "backend/import/dump_file.h"

#include "backend/core/failure.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QRegularExpression>

namespace belfry::importer {
namespace {

/// Dumps spell out control characters, such as `&#x0E;`, that XML forbids. This reads them as spaces.
class DumpFile : public QFile {
public:
    using QFile::QFile;

protected:
    qint64 readData(char* data, qint64 most) override {
        // With room for the zero bytes of UTF-16.
        static const QRegularExpression control(
            QString("&~#~(?:x~(?:0~){0,3}(?:[0-8BCEF]~|1~[0-9A-F]~|F~F~F~[EF]~));").replace('~', "\\x00?"),
            QRegularExpression::CaseInsensitiveOption);
        constexpr qint64 longestReference = 16;
        const qint64 start = pos();
        const qint64 size = QFile::readData(data, most);
        // A reference may lie across either end of what is read.
        const qint64 from = std::max<qint64>(0, start - longestReference);
        if (size <= 0 || (!m_around.isOpen() && !m_around.open(QFile::ReadOnly)) || !m_around.seek(from)) {
            return size;
        }
        const QString text = QString::fromLatin1(m_around.read(size + 2 * longestReference));
        for (const QRegularExpressionMatch& match : control.globalMatch(text)) {
            const qint64 end = std::min<qint64>(size, from - start + match.capturedEnd());
            for (qint64 at = std::max<qint64>(0, from - start + match.capturedStart()); at < end; ++at) {
                data[at] = data[at] == 0 ? '\0' : ' ';
            }
        }
        return size;
    }

private:
    QFile m_around{fileName()};
};

} // namespace

QString DumpRow::required(const QString& name) const {
    if (!has(name)) {
        throw Failure(Error::Invalid, Reason::coded("row_lacks_attribute", "The row has no %1.").arg(name));
    }
    return text(name).trimmed();
}

qint64 DumpRow::number(const QString& name) const {
    bool isNumber = false;
    const qint64 value = required(name).toLongLong(&isNumber);
    if (!isNumber) {
        throw Failure(Error::Invalid, Reason::coded("not_a_number", "%1 is “%2”, which is not a number.")
                                          .arg(name, text(name).left(60)));
    }
    return value;
}

qint64 DumpRow::time(const QString& name) const {
    const QString given = required(name);
    const bool hasZone = std::ranges::any_of(QStringView(given).mid(10),
                                             [](QChar sign) { return QStringView(u"Zz+-").contains(sign); });
    const QDateTime time = QDateTime::fromString(hasZone ? given : given + 'Z', Qt::ISODateWithMs);
    if (!time.isValid()) {
        throw Failure(Error::Invalid,
                      Reason::coded("not_a_date", "%1 is “%2”, which is not a date like 2011-08-17T20:18:56.")
                          .arg(name, text(name).left(60)));
    }
    return time.toMSecsSinceEpoch();
}

void readDumpFile(const QString& path, const QString& rootElement,
                  const std::function<void(const DumpRow&)>& visit,
                  const std::function<void(qint64)>& advance) {
    const QString name = QDir::toNativeSeparators(path);
    DumpFile file(path);
    if (!file.open(QFile::ReadOnly | QFile::Unbuffered)) {
        throw Failure(Error::Invalid,
                      Reason::coded("cannot_read", "%1 cannot be read: %2.").arg(name, file.errorString()));
    }
    QXmlStreamReader xml(&file);
    const auto here = [&](const Failure& failure) {
        return Failure(
            failure.error,
            QString("%1, line %2: %3").arg(name, QString::number(xml.lineNumber()), failure.message()));
    };
    if (xml.readNextStartElement() && xml.name() != rootElement) {
        xml.raiseError(Reason::coded("unexpected_root", "Expected <%1>, found <%2>.")
                           .arg(rootElement, xml.name().left(60).toString())
                           .translated());
    }
    qint64 reported = 0;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        try {
            if (xml.name() != u"row") {
                throw Failure(Error::Invalid,
                              Reason::coded("unexpected_element", "Expected <row>, found <%1>.")
                                  .arg(xml.name().left(60)));
            }
            visit(DumpRow(xml.attributes()));
        } catch (const Failure& failure) {
            throw failure.error == Error::Storage ? failure : here(failure);
        }
        advance(file.pos() - reported);
        reported = file.pos();
    }
    if (xml.hasError()) {
        const bool isCutOff = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError;
        throw here({Error::Invalid,
                    isCutOff ? Reason::coded("file_cut_off", "The file is cut off.") : xml.errorString()});
    }
    advance(file.pos() - reported);
}

} // namespace belfry::importer
