#include "ui/window/help/help_window.h"

#include "core/support/files.h"
#include "ui/widgets/messages.h"
#include "ui/window/help/manual_page.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>

namespace lifebench {
namespace {

class HelpWindow : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(lifebench::HelpWindow)
public:
    explicit HelpWindow(QWidget& parent) : QDialog(&parent) {
        setWindowTitle(tr("Lifebench Manual"));
        resize(QSize(1060, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));
        auto* contents = new QListWidget;
        describe(contents, tr("Contents"), tr("The pages of the manual, which is in English. Alt+Left goes back."));
        contents->setSpacing(2);

        auto* page = new ManualPage;
        page->setAccessibleName(tr("Page"));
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
        contents->setFixedWidth(contents->sizeHintForColumn(0) + fontMetrics().height());
        connect(contents, &QListWidget::currentRowChanged, page,
                [page, pages](int index) { page->setSource(pages.value(index)); });
        connect(page, &QTextBrowser::sourceChanged, contents, [contents, pages](const QUrl& source) {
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
        manual->setAttribute(Qt::WA_DeleteOnClose); // The next one takes up the language and the theme.
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace lifebench
