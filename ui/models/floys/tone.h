#pragma once

#include <QElapsedTimer>
#include <QObject>

#include <memory>

namespace lifebench::floys {

/// A short, soft tone as mono 16-bit samples.
QByteArray toneSamples(int samplesPerSecond);

/// Plays that tone, at most a few times a second.
class Tone : public QObject {
    Q_OBJECT
public:
    explicit Tone(QObject* parent);
    ~Tone() override;

    /// Why there can be no sound. Empty if there can. It wakes the sound system, so ask only when sound is wanted.
    static QString obstacle();

    void play();

private:
    class Output;

    std::unique_ptr<Output> m_output;
    QElapsedTimer m_sinceLast;
};

} // namespace lifebench::floys
