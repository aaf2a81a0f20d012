#include "ui/window/docks/thumbnails.h"

#include "core/formats/own/envelope.h"
#include "core/run/run.h"
#include "core/support/files.h"
#include "core/support/parallel.h"
#include "ui/pictures/film_writer.h"
#include "ui/widgets/background_pool.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace lifebench {
namespace {

QString thumbnailName(Preset preset, QSize size) {
    preset.name.clear();
    preset.notes.clear();
    const QString maker =
        QStringLiteral("%1 %2 %3").arg(QCoreApplication::applicationVersion()).arg(engineRevision).arg(size.width());
    return QCryptographicHash::hash(presetFile(preset) + maker.toUtf8(), QCryptographicHash::Sha1).toHex() + ".png";
}

void keepThumbnail(const QImage& image, const QString& path) {
    constexpr qsizetype mostKept = 1000;
    const QDir folder = QFileInfo(path).dir();
    folder.mkpath(".");
    writeFile(path, pngBytes(image));
    for (const QString& oldest : folder.entryList({"*.png"}, QDir::Files, QDir::Time).mid(mostKept)) {
        QFile::remove(folder.filePath(oldest));
    }
}

} // namespace

Thumbnails::Thumbnails(const ModelUi& ui, QSize size)
    : m_ui(ui), m_size(size),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/thumbnails") {
    constexpr int headStartMilliseconds = 300;
    m_rest.setSingleShot(true);
    m_rest.start(headStartMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &Thumbnails::changed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        m_drawn.insert(std::exchange(m_drawing, {}), m_watcher.result());
        m_rest.start(static_cast<int>(m_sinceStart.elapsed() / 2));
        Q_EMIT changed();
    });
}

Thumbnails::~Thumbnails() {
    m_closing = true;
    m_interrupt.clear();
    m_interrupt.request();
    m_watcher.waitForFinished();
}

QImage Thumbnails::of(const Preset& preset) {
    const QString path = m_folder + u'/' + thumbnailName(preset, m_size);
    QImage image = m_drawn.value(path);
    if (image.isNull() && !image.load(path, "PNG") && m_drawing.isEmpty() && !m_rest.isActive()) {
        draw(preset, path);
    }
    return image;
}

void Thumbnails::draw(const Preset& preset, const QString& path) {
    m_drawing = path;
    m_sinceStart.start();
    // A huge world is drawn as far as it has got by then.
    m_interrupt.clear();
    m_interrupt.request(std::chrono::seconds(10));
    m_watcher.setFuture(inBackground([this, preset, path] {
        QImage image(m_size, QImage::Format_RGB32);
        image.fill(Qt::black);
        try {
            withThreads(1, [&] { image = m_ui.thumbnail(preset, m_size, m_interrupt); });
            if (!m_closing) {
                keepThumbnail(image, path);
            }
        } catch (const std::exception&) {
            return image; // Nothing is lost: it is tried again at the next start.
        }
        return image;
    }));
}

} // namespace lifebench
