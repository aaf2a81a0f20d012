#pragma once

#include "core/parameters/parameter_table.h"
#include "ui/widgets/number_box.h"

#include <QSlider>

namespace lifebench {

/// Stands beside a NumberBox, which the keyboard uses. It spans the part of a number's range that is of use: some
/// multiple of the default, or of the present value if that is larger.
class NumberSlider : public QSlider {
    Q_OBJECT
public:
    explicit NumberSlider(ParameterSpec spec);

    void setNumber(double number);

Q_SIGNALS:
    /// One drag is one gesture.
    void committed(double number, lifebench::Gesture gesture);

protected:
    /// The wheel scrolls the form.
    void wheelEvent(QWheelEvent* event) override;

private:
    void commit();

    ParameterSpec m_spec;
    std::optional<double> m_number;
    double m_low = 0;
    double m_high = 1;
    Gesture m_drag = Gesture::None;
    Burst m_burst;
};

} // namespace lifebench
