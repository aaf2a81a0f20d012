#pragma once

#include "core/parameters/parameter_table.h"
#include "ui/widgets/gesture.h"

#include <QAbstractSpinBox>
#include <QElapsedTimer>

namespace lifebench {

/// A number with the user's decimal mark, and no more digits than a person would want to read.
QString displayNumber(double value, const QLocale& locale);

/// Reads typed text, with either decimal mark. Throws InputError, naming `name` and the range.
double typedNumber(const QString& text, const ParameterSpec& spec, const QString& name);

/// `value` plus some increments, in range, and free of the binary noise that adding 0.05 leaves.
double nudged(double value, double increments, const ParameterSpec& spec);

/// Groups clicks or turns of the wheel that come in quick succession into one gesture.
class Burst {
public:
    Gesture gesture();
    void end() { m_sinceLast.invalidate(); }

private:
    Gesture m_gesture = Gesture::None;
    QElapsedTimer m_sinceLast;
};

/// A spin box for a declared number. Unlike QDoubleSpinBox it never rounds the value that it holds,
/// reads both decimal marks, and says why it refuses a value instead of ignoring keys.
class NumberBox : public QAbstractSpinBox {
    Q_OBJECT
public:
    explicit NumberBox(ParameterSpec spec);

    [[nodiscard]] double value() const { return m_value; }
    void setValue(double value);

    void stepBy(int steps) override;
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    /// The user has chosen a valid value.
    void committed(double value, lifebench::Gesture gesture);
    void rejected(const QString& message);

protected:
    [[nodiscard]] StepEnabled stepEnabled() const override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool holdsTypedText() const;
    void commitText();
    void showValue();

    ParameterSpec m_spec;
    double m_value = 0;
    Burst m_burst;
};

} // namespace lifebench
