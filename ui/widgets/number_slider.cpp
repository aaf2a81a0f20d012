#include "ui/widgets/number_slider.h"

#include <QWheelEvent>

#include <algorithm>
#include <cmath>

namespace lifebench {
namespace {

constexpr int sliderStops = 200;

} // namespace

NumberSlider::NumberSlider(ParameterSpec spec) : QSlider(Qt::Horizontal), m_spec(std::move(spec)) {
    setRange(0, sliderStops);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(2 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QSlider::sliderPressed, this, [this] { m_drag = newGesture(); });
    connect(this, &QSlider::actionTriggered, this, &NumberSlider::commit);
}

void NumberSlider::setNumber(double number) {
    if (std::exchange(m_number, number) == number) {
        return; // Its own doing, which must not move its ends.
    }
    const bool isShort = m_spec.maximum - m_spec.minimum <= 40 * m_spec.increment;
    const double usual = std::max(4 * std::abs(std::get<double>(m_spec.defaultValue)), 20 * m_spec.increment);
    const double reach = std::abs(number) > usual ? 2 * std::abs(number) : usual;
    m_low = isShort ? m_spec.minimum : std::max(m_spec.minimum, -reach);
    m_high = isShort ? m_spec.maximum : std::min(m_spec.maximum, reach);
    setValue(m_high > m_low ? qRound((number - m_low) / (m_high - m_low) * sliderStops) : 0);
}

void NumberSlider::commit() {
    // A round number that is still finer than a stop.
    const double stop = (m_high - m_low) / sliderStops;
    ParameterSpec rounding = m_spec;
    rounding.increment = std::pow(10, std::floor(std::log10(std::max(stop, 1e-9))));
    const double number = nudged(0, std::round((m_low + sliderPosition() * stop) / rounding.increment), rounding);
    if (std::exchange(m_number, number) != number) {
        Q_EMIT committed(number, isSliderDown() ? m_drag : m_burst.gesture());
    }
}

void NumberSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace lifebench
