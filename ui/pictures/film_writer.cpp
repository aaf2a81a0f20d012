#include "ui/pictures/film_writer.h"

#include "core/run/job.h"
#include "core/support/files.h"
#include "core/support/scratch.h"

#include <QBuffer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <filesystem>

namespace lifebench {
namespace {

class FilmWriter {
    Q_DECLARE_TR_FUNCTIONS(lifebench::FilmWriter)
};

/// ffmpeg, fed through a pipe. It works in a scratch folder under a fixed name, and so never sees the user's.
class Encoder {
public:
    Encoder(const FilmPlan& plan, QSize size, const QString& folder, const QString& output) {
        const QString input = QStringLiteral("-f rawvideo -pixel_format %1 -video_size %2x%3 -framerate %4 -i pipe:0 ")
                                  .arg(QSysInfo::ByteOrder == QSysInfo::LittleEndian ? u"bgr0" : u"0rgb")
                                  .arg(size.width())
                                  .arg(size.height())
                                  .arg(plan.framesPerSecond);
        // A palette for each frame, since one for all would keep the whole film in memory.
        const QString gif = "-filter_complex split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:"
                            "dither=bayer:bayer_scale=4 -f gif ";
        // The codec is left to ffmpeg: H.264 reads -crf, and MPEG-4, which a build without it takes, reads -q.
        // The slower presets search for motion that thousands of specks do not share. A lower -crf makes up for them.
        // Some releases take the colour tags from the options, and others only from the frames.
        const QString mp4 = "-vf scale=out_color_matrix=bt709,format=yuv420p,"
                            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv "
                            "-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
                            "-preset veryfast -crf 15 -q:v 2 -movflags +faststart -f mp4 ";
        m_process.setWorkingDirectory(folder);
        m_process.setStandardOutputFile(QProcess::nullDevice());
        // Without -xerror, a full disk can end in a cut file and an exit status of 0.
        m_process.start(ffmpegProgram(), ("-hide_banner -loglevel error -xerror " + input +
                                          (plan.format == FilmFormat::Gif ? gif : mp4) + output)
                                             .split(u' '));
        if (!m_process.waitForStarted()) {
            throw Error(FilmWriter::tr("ffmpeg could not be started: %1").arg(m_process.errorString()));
        }
    }

    ~Encoder() {
        m_process.kill();
        m_process.waitForFinished();
    }

    Q_DISABLE_COPY_MOVE(Encoder)

    /// It waits until ffmpeg has taken the frame, so that frames never pile up.
    void add(const QImage& frame, const Interrupt& interrupt) {
        const QImage pixels = frame.convertToFormat(QImage::Format_RGB32);
        m_process.write(reinterpret_cast<const char*>(pixels.constBits()), pixels.sizeInBytes());
        while (m_process.bytesToWrite() > 0 && isRunning() && !interrupt.requested()) {
            m_process.waitForBytesWritten(pollMilliseconds);
        }
        if (!isRunning()) {
            throw failure();
        }
    }

    void finish(const Interrupt& interrupt) {
        m_process.closeWriteChannel();
        while (isRunning() && !interrupt.requested()) {
            m_process.waitForFinished(pollMilliseconds);
        }
        if (!isRunning() && (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0 ||
                             m_process.error() == QProcess::WriteError)) {
            throw failure();
        }
    }

private:
    static constexpr int pollMilliseconds = 50;

    [[nodiscard]] bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

    Error failure() {
        const QString said = QString::fromLocal8Bit(m_process.readAllStandardError()).trimmed().left(600);
        if (!said.isEmpty()) {
            return Error(FilmWriter::tr("ffmpeg failed, saying: %1").arg(said));
        }
        return Error(m_process.exitStatus() == QProcess::NormalExit
                         ? FilmWriter::tr("ffmpeg stopped early, with exit status %1.").arg(m_process.exitCode())
                         : FilmWriter::tr("ffmpeg crashed or was stopped. The disk may be full, or memory short."));
    }

    QProcess m_process;
};

/// Writes the film under the name `made` in `scratch`.
void shoot(const FilmPlan& plan, const Reel& reel, const QDir& scratch, const QString& made, Job& job) {
    std::optional<Encoder> encoder;
    if (plan.format == FilmFormat::Pngs) {
        scratch.mkdir(made);
    }
    for (int index = 0; index < plan.frames && !job.isCancelled(); ++index) {
        const QImage frame = reel(job.interrupt());
        if (frame.isNull()) {
            return;
        }
        if (plan.format == FilmFormat::Pngs) {
            writeFile(scratch.filePath(made) + QStringLiteral("/%1.png").arg(index + 1, 6, 10, QChar(u'0')),
                      pngBytes(frame));
        } else {
            if (!encoder) {
                encoder.emplace(plan, frame.size(), scratch.path(), made);
            }
            encoder->add(frame, job.interrupt());
        }
        job.report(index + 1, plan.frames);
    }
    if (encoder) {
        encoder->finish(job.interrupt());
    }
}

} // namespace

QString ffmpegProgram() {
    return QStandardPaths::findExecutable("ffmpeg");
}

Framing filmFraming(const Framing& wanted, FilmFormat format) {
    const QSize odd(wanted.size.width() % 2, wanted.size.height() % 2);
    return {format == FilmFormat::Mp4 ? wanted.size + odd : wanted.size, wanted.whole, format != FilmFormat::Pngs};
}

bool writeFilm(const FilmPlan& plan, const Reel& reel, Job& job) {
    const auto cannotWrite = [&](const QString& reason) {
        return Error(Core::tr("%1: cannot be written: %2").arg(plan.path, reason));
    };
    checkWritable(plan.path);
    const QFileInfo target(resolvedPath(plan.path));
    if (target.exists() && !target.isFile()) {
        throw cannotWrite(FilmWriter::tr("it is not an ordinary file"));
    }
    // Beside the target, since only a move within one disk is atomic.
    const Scratch scratch(target.path());
    if (!QDir().mkdir(scratch.path())) {
        throw cannotWrite(lastSystemError());
    }
    const QString made = "film";
    shoot(plan, reel, scratch.path(), made, job);
    if (job.isCancelled()) {
        return false;
    }
    const QFileInfo result(QDir(scratch.path()).filePath(made));
    if (!result.isDir() && result.size() == 0) {
        throw Error(FilmWriter::tr("ffmpeg wrote nothing."));
    }
    std::error_code error;
    std::filesystem::rename(result.filesystemFilePath(), target.filesystemFilePath(), error);
    if (error) {
        throw cannotWrite(QString::fromLocal8Bit(error.message().c_str()));
    }
    return true;
}

QByteArray pngBytes(const QImage& image) {
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) {
        throw Error(FilmWriter::tr("The picture could not be turned into a PNG."));
    }
    return buffer.data();
}

} // namespace lifebench
