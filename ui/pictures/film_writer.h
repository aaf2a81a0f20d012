#pragma once

#include "ui/view/footage.h"

namespace lifebench {

enum class FilmFormat : std::uint8_t { Mp4, Gif, Pngs };

struct FilmPlan {
    QString path; ///< A file to replace; for PNGs, a folder that does not exist yet.
    FilmFormat format = FilmFormat::Mp4;
    int frames = 1;
    int framesPerSecond = usualFilmRate;
};

constexpr int shortestPictureSide = 16;
constexpr int longestPictureSide = 16'384;
constexpr int longestFilmSide = 4096;
constexpr Step mostFilmSteps = 10'000'000;
constexpr int fastestFilm = 120;

/// Browsers slow a GIF right down if its frames come faster.
constexpr int fastestGif = 50;

/// Empty if the program is not installed.
QString ffmpegProgram();

/// Players expect even sides of an MP4, so an odd one grows by a pixel. Only PNGs can be transparent.
Framing filmFraming(const Framing& wanted, FilmFormat format);

/// Returns false if interrupted, and throws Error on failure. Either way, what was at the path stays as it was.
bool writeFilm(const FilmPlan& plan, const Reel& reel, Job& job);

/// Throws Error on failure.
QByteArray pngBytes(const QImage& image);

} // namespace lifebench
