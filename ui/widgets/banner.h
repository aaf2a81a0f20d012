#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QToolButton;

namespace lifebench {

/// A notice above the world that interrupts nothing, with an optional offer.
class Banner : public QFrame {
    Q_OBJECT
public:
    Banner();

    void tell(const QString& text) { offer(text, {}, {}); }
    void offer(const QString& text, const QString& button, std::function<void()> onAccepted);

    /// Takes back an offer that no longer applies. A plain notice stays.
    void withdrawOffer();

    void setVisible(bool visible) override;

Q_SIGNALS:
    /// The notice has gone, in whatever way: it was dismissed, taken up, withdrawn, or put aside for another.
    void ended();

private:
    QLabel* m_text;
    QToolButton* m_accept;
    std::function<void()> m_onAccepted;
};

} // namespace lifebench
