#include "core/text/text_decoding.h"
#include "tests/support/testing.h"

#include <QStringEncoder>

namespace lifebench::testing {

class EncodingsTest : public QObject {
    Q_OBJECT

    /// A rule table with these three labels along its top and down its side.
    template <typename Text> static Text tableWith(const Text& labels) {
        Text table = "," + labels + "\n";
        for (const Text& label : labels.split(',')) {
            table += label + ",0.8,-0.25,1\n";
        }
        return table;
    }

private Q_SLOTS:
    void bytesWithNoMeaningAtTheEndAreSpeltOut() {
        const QString text =
            decodeText("\xc1\xc1\xc1\xc1g8,p|||\xc1\xc1\xc1\xc1\xc1\xc1\xc1|||\xc1|" + QByteArray(9, '\xff'));
        VERIFY_CONTAINS(text, "8,p|||");
        QVERIFY(!decodeText("\xc1\xc1\xc1\xc1g8,p|||\xc1\xc1\xc1\xc1\xc1\xc1\xc1|||\xc1|").isEmpty());
    }

    void everyDocumentedEncodingIsRead_data() {
        QTest::addColumn<QString>("labels");
        QTest::addColumn<QByteArray>("inCodePage");
        QTest::newRow("Windows-1252") << QString("café,crème,Grün €") << QByteArray("caf\351,cr\350me,Gr\374n \200");
        QTest::newRow("Japanese") << QString("捕食者,えさ,植物")
                                  << QByteArray("\225\337\220H\216\322,\202\246\202\263,\220A\225\250");
        QTest::newRow("Simplified Chinese")
            << QString("捕食者,猎物,植物") << QByteArray("\262\266\312\263\325\337,\301\324\316\357,\326\262\316\357");
        QTest::newRow("Traditional Chinese")
            << QString("捕食者,獵物,植物") << QByteArray("\256\267\255\271\252\314,\302y\252\253,\264\323\252\253");
        QTest::newRow("Korean") << QString("포식자,먹이,식물")
                                << QByteArray("\306\367\275\304\300\332,\270\324\300\314,\275\304\271\260");
        QTest::newRow("Russian")
            << QString("хищник,жертва,растение")
            << QByteArray("\365\350\371\355\350\352,\346\345\360\362\342\340,\360\340\361\362\345\355\350\345");
    }

    void everyDocumentedEncodingIsRead() {
        QFETCH(QString, labels);
        QFETCH(QByteArray, inCodePage);
        const QString table = tableWith(labels);
        QCOMPARE(decodeText(tableWith(inCodePage)), table);
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QCOMPARE(decodeText(QStringEncoder(encoding)(table)), table);
            QCOMPARE(decodeText(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(table)), table);
        }
    }

    void labelsThatDifferStillDoInTheWrongCodePage() {
        // Windows-1252 gives none of these bytes a printable character.
        const QStringList labels = decodeText("a\x81,a\x8d,a\x8f,a\x90,a\x9d").split(u',');
        QCOMPARE(QSet(labels.begin(), labels.end()).size(), 5);
    }

    void zerosAreNotTakenForUtf16() {
        for (const QByteArray text : {"1,0\n0,1", "0.8,-0.25,0\n1,0.5,-0.6\n-1,0.125,0.3\n"}) {
            QCOMPARE(decodeText(text + QByteArray(100, '\0')), text);
        }
        VERIFY_CONTAINS(refusal([] { decodeText(QByteArray::fromHex("89504e470d0a1a0a0000000d4948445200000040")); }),
                        "it is not a text file");
    }
};

LIFEBENCH_SUITE(EncodingsTest)

} // namespace lifebench::testing

#include "encodings_test.moc"
