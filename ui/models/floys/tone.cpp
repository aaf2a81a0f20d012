#include "ui/models/floys/tone.h"

#include "core/support/packed.h"

#ifdef LIFEBENCH_SOUND
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#endif

#include <cmath>
#include <numbers>

namespace lifebench::floys {

QByteArray toneSamples(int samplesPerSecond) {
    constexpr double hertz = 880;
    constexpr double seconds = 0.08;
    constexpr double loudest = 9000;
    QByteArray samples;
    const int count = static_cast<int>(seconds * samplesPerSecond);
    for (int index = 0; index < count; ++index) {
        // It swells and dies away, since an abrupt edge would click.
        const double envelope = std::sin(std::numbers::pi * index / count);
        pack(samples, static_cast<std::int16_t>(loudest * envelope *
                                                std::sin(2 * std::numbers::pi * hertz * index / samplesPerSecond)));
    }
    return samples;
}

#ifdef LIFEBENCH_SOUND

namespace {

QAudioFormat toneFormat() {
    QAudioFormat format;
    format.setSampleRate(44'100);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

} // namespace

class Tone::Output {
public:
    Output() : m_sink(toneFormat()) {
        m_samples.setData(toneSamples(toneFormat().sampleRate()));
        m_samples.open(QIODevice::ReadOnly);
    }

    void play() {
        m_sink.stop();
        m_samples.seek(0);
        m_sink.start(&m_samples);
    }

private:
    QBuffer m_samples;
    QAudioSink m_sink;
};

QString Tone::obstacle() {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    return device.isNull() || !device.isFormatSupported(toneFormat()) ? tr("There is no audio device.") : QString();
}

#else

class Tone::Output {
public:
    void play() {}
};

QString Tone::obstacle() {
    return tr("This copy of Lifebench was built without Qt Multimedia.");
}

#endif

Tone::Tone(QObject* parent) : QObject(parent) {}

Tone::~Tone() = default;

void Tone::play() {
    constexpr qint64 leastMilliseconds = 200;
    if (m_sinceLast.isValid() && m_sinceLast.elapsed() < leastMilliseconds) {
        return;
    }
    m_sinceLast.start();
    if (!m_output) {
        m_output = std::make_unique<Output>();
    }
    m_output->play();
}

} // namespace lifebench::floys
