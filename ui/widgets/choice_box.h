#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace lifebench {

/// A drop-down list that leaves the wheel to the form round it unless it has the focus.
class ChoiceBox : public QComboBox {
public:
    ChoiceBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        if (hasFocus()) {
            QComboBox::wheelEvent(event);
        } else {
            event->ignore();
        }
    }
};

} // namespace lifebench
