#include "tests/support/testing.h"
#include "ui/window/help/help_window.h"

#include <QDir>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace lifebench::testing {
namespace {

struct OpenManual {
    OpenManual() {
        showManual(parent);
        contents = parent.findChild<QListWidget*>();
        page = parent.findChild<QTextBrowser*>();
    }

    [[nodiscard]] QList<QTextCharFormat> formats() const {
        QList<QTextCharFormat> found;
        for (QTextBlock block = page->document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                found << range.format;
            }
        }
        return found;
    }

    /// Follows a link of the page on show. Whether it led to a page, and to the heading if it names one.
    [[nodiscard]] bool follow(const QUrl& link) const {
        const QUrl target = page->source().resolved(link);
        if (!QFile::exists(u':' + target.path())) {
            return false;
        }
        page->setSource(target);
        const QList<QTextCharFormat> all = formats();
        return !link.hasFragment() || std::any_of(all.begin(), all.end(), [&](const QTextCharFormat& format) {
            return format.anchorNames().contains(link.fragment());
        });
    }

    QWidget parent;
    QListWidget* contents;
    QTextBrowser* page;
};

} // namespace

class HelpTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theContentsListEveryPage() {
        const OpenManual manual;
        QStringList shown{"README.md"};
        for (int row = 0; row < manual.contents->count(); ++row) {
            manual.contents->setCurrentRow(row);
            shown << manual.page->source().fileName();
            QVERIFY2(manual.page->document()->begin().blockFormat().headingLevel() == 1, qPrintable(shown.back()));
        }
        QStringList written = QDir(sourcePath("docs")).entryList({"*.md"});
        written.sort();
        shown.sort();
        QCOMPARE(shown.join(u' '), written.join(u' '));
    }

    void linksAndPicturesWork() {
        const OpenManual manual;
        QMap<QUrl, QString> links; // By their targets, so that each page is laid out once for all that lead to it.
        int pictures = 0;
        for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"})) {
            const QUrl source("qrc:/docs/" + name);
            manual.page->setSource(source);
            for (const QTextCharFormat& format : manual.formats()) {
                const QUrl link(format.anchorHref());
                if (format.isImageFormat()) {
                    const QTextImageFormat picture = format.toImageFormat();
                    QVERIFY2(picture.width() > 0, qPrintable(name + ": " + picture.name()));
                    QCOMPARE_LT(picture.width(), manual.page->viewport()->width());
                    ++pictures;
                } else if (!link.isEmpty() && link.isRelative()) {
                    links[source.resolved(link)] = name;
                }
            }
        }
        for (const auto& [target, from] : links.asKeyValueRange()) {
            QVERIFY2(manual.follow(target), qPrintable(from + ": " + target.toString()));
        }
        QCOMPARE_GE(links.size(), 10);
        QCOMPARE_GE(pictures, 1);
    }

    void aLinkScrollsToItsHeadingAndMovesTheContents() {
        const OpenManual manual;
        QVERIFY(manual.follow(QUrl("architecture.md#adding-a-model")));
        QCOMPARE(manual.contents->currentItem()->text(), "Architecture");
        QCOMPARE_GT(manual.page->verticalScrollBar()->value(), 0);
        QVERIFY(!manual.follow(QUrl("architecture.md#no-such-heading")));
        QVERIFY(!manual.follow(QUrl("../README.md")));
    }
};

LIFEBENCH_SUITE(HelpTest)

} // namespace lifebench::testing

#include "help_test.moc"
