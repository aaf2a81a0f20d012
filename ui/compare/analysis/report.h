#pragma once

#include "ui/compare/analysis/analysis.h"

namespace lifebench::lab {

/// One page that needs no other file: findings, figures, settings, seeds, and the command that makes it again.
QByteArray htmlReport(const Analysis& analysis, const ArmChoice& choice = {});

/// Writes every chart, the tables, the champions and the report into a folder. Throws Error.
/// The charts show the chosen arms, and the tables all.
/// Charts can be drawn only on the UI thread, so `goOn` is called between files with the share done, and may say no.
bool exportAll(const Analysis& analysis, const ArmChoice& choice, const QString& folder,
               const std::function<bool(double share)>& goOn);

} // namespace lifebench::lab
