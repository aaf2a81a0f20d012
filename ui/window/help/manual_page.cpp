#include "ui/window/help/manual_page.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace lifebench {
namespace {

constexpr int pageMargin = 16;

/// Markdown's tables come out with double borders and no padding.
void loosenTables(const QTextDocument& document) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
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

/// Qt gives headings no anchors. "On the command line" gets "on-the-command-line".
void anchorHeading(const QTextBlock& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    QTextCharFormat anchor;
    anchor.setAnchor(true);
    anchor.setAnchorNames({heading.text().toLower().remove(punctuation).replace(u' ', u'-')});
    QTextCursor cursor(heading);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    cursor.mergeCharFormat(anchor);
}

void styleBlocks(const QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            anchorHeading(block);
            format.setTopMargin(pageMargin);
            format.setBottomMargin(pageMargin / 2.0);
        } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(QColor(128, 128, 128, 36));
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
}

} // namespace

ManualPage::ManualPage() {
    setOpenExternalLinks(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // Or fitting a picture could change the width again.
    document()->setDocumentMargin(pageMargin);
    connect(this, &QTextBrowser::sourceChanged, this, [this](const QUrl& source) {
        loosenTables(*document());
        styleBlocks(*document());
        fitPictures();
        scrollToAnchor(source.fragment());
    });
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

void ManualPage::fitPictures() {
    const double room = viewport()->width() - 2 * pageMargin - 2;
    const QString mark(QChar::ObjectReplacementCharacter);
    for (QTextCursor found = document()->find(mark); !found.isNull(); found = document()->find(mark, found)) {
        QTextImageFormat format = found.charFormat().toImageFormat();
        const QImage picture =
            QImage::fromData(loadResource(QTextDocument::ImageResource, format.name()).toByteArray());
        if (picture.isNull()) {
            continue;
        }
        // Qt would scale it without smoothing, which makes a screenshot's text unreadable.
        const double width = std::clamp<double>(room, 1, picture.width());
        const int pixels = std::min(picture.width(), qRound(width * devicePixelRatio()));
        document()->addResource(QTextDocument::ImageResource, format.name(),
                                picture.scaledToWidth(pixels, Qt::SmoothTransformation));
        format.setWidth(width);
        found.setCharFormat(format);
    }
}

} // namespace lifebench
