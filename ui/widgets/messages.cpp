#include "ui/widgets/messages.h"

#include "core/support/error.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QRegularExpression>
#include <QToolTip>

namespace lifebench {

QString plainToolTip(const QString& text) {
    constexpr qsizetype longestUnwrapped = 60;
    const QString escaped = text.toHtmlEscaped().replace(u'\n', "<br>");
    return text.isEmpty() ? QString()
                          : QString(text.size() > longestUnwrapped ? "<p>%1</p>" : "<p style='white-space:pre'>%1</p>")
                                .arg(escaped);
}

void describe(QWidget* widget, const QString& name, const QString& help) {
    widget->setAccessibleName(name);
    widget->setAccessibleDescription(help);
    widget->setToolTip(plainToolTip(help));
}

void showError(QWidget* parent, const QString& outcome, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(),
                                outcome + "\n\n" + asSentence(cause), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

bool attempt(QWidget* parent, const QString& outcome, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const Error& error) {
        showError(parent, outcome, error.message());
        return false;
    }
}

void pointOut(QWidget* widget, const QString& message) {
    constexpr int milliseconds = 6000;
    QToolTip::showText(widget->mapToGlobal(QPoint(0, widget->height() / 2)), plainToolTip(asSentence(message)), nullptr,
                       {}, milliseconds);
}

QString asSentence(const QString& message) {
    // A path or a key keeps its letter case.
    static const QRegularExpression startsWithPlainWord(
        R"(^(it|its|the|there|row|line|this|a|joints?|muscles?|body) )");
    QString sentence = message;
    if (startsWithPlainWord.match(message).hasMatch()) {
        sentence[0] = sentence[0].toUpper();
    }
    const QString stop = QCoreApplication::translate("Label", ".", "Ends a sentence");
    return sentence.endsWith(u'.') || sentence.endsWith(stop) ? sentence : sentence + stop;
}

} // namespace lifebench
