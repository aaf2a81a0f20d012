#include "ui/widgets/banner.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/messages.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace lifebench {

Banner::Banner() : m_text(new QLabel), m_accept(new QToolButton) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themedIcon("close"));
    dismiss->setAutoRaise(true);
    describe(dismiss, tr("Dismiss"), tr("Hide this notice."));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 3, 3);
    row->addWidget(m_text, 1);
    row->addWidget(m_accept);
    row->addWidget(dismiss);
    QFrame::setVisible(false);
    connect(dismiss, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_accept, &QToolButton::clicked, this, [this] {
        const std::function<void()> accepted = std::exchange(m_onAccepted, {});
        hide();
        accepted();
    });
}

void Banner::offer(const QString& text, const QString& button, std::function<void()> onAccepted) {
    if (!isHidden()) {
        Q_EMIT ended();
    }
    m_text->setText(text);
    m_accept->setText(button);
    describe(m_accept, button, text);
    m_onAccepted = std::move(onAccepted);
    m_accept->setVisible(m_onAccepted != nullptr);
    show();
}

void Banner::setVisible(bool visible) {
    const bool ends = !visible && !isHidden();
    QFrame::setVisible(visible);
    if (ends) {
        Q_EMIT ended();
    }
}

void Banner::withdrawOffer() {
    if (std::exchange(m_onAccepted, {})) {
        hide();
    }
}

} // namespace lifebench
