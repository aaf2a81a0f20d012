#include "ui/shell/help_window.h"

#include "core/io/files.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBrowser>
#include <QTextTable>

namespace lifebench {
namespace {

/// Markdown's tables come out with double borders and no padding.
void loosenTables(const QTextBrowser& page) {
    for (QTextFrame* frame : page.document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setCellSpacing(0);
            format.setBorderCollapse(true);
            format.setBorderBrush(Qt::gray);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

class HelpWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(lifebench::HelpWindow)
public:
    explicit HelpWindow(QWidget& parent) : QDialog(&parent) {
        setWindowTitle(tr("Lifebench Manual"));
        resize(1000, 660);
        auto* contents = new QListWidget;
        contents->setAccessibleName(tr("Contents"));
        contents->setFixedWidth(13 * fontMetrics().height());
        auto* page = new QTextBrowser;
        page->setAccessibleName(tr("Page"));
        page->setOpenExternalLinks(true);
        page->document()->setDocumentMargin(16);
        auto* row = new QHBoxLayout(this);
        row->addWidget(contents);
        row->addWidget(page);

        // The manual's own index gives the pages and their order.
        static const QRegularExpression link(R"(\[([^\]]+)\]\(([\w-]+\.md)\))");
        QList<QUrl> pages;
        for (const QRegularExpressionMatch& entry : link.globalMatch(QString::fromUtf8(readFile(":/docs/README.md")))) {
            contents->addItem(entry.captured(1));
            pages << QUrl("qrc:/docs/" + entry.captured(2));
        }
        connect(contents, &QListWidget::currentRowChanged, page,
                [page, pages](int index) { page->setSource(pages.value(index)); });
        connect(page, &QTextBrowser::sourceChanged, contents, [contents, page, pages](const QUrl& source) {
            loosenTables(*page);
            const QSignalBlocker quiet(contents);
            contents->setCurrentRow(static_cast<int>(pages.indexOf(source.adjusted(QUrl::RemoveFragment))));
        });
        contents->setCurrentRow(0);
    }
};

} // namespace

void showManual(QWidget& parent) {
    auto* manual = parent.findChild<QDialog*>("manual");
    if (manual == nullptr) {
        manual = new HelpWindow(parent);
        manual->setObjectName("manual");
    }
    manual->show();
    manual->raise();
}

} // namespace lifebench
