#pragma once

#include "core/lab/experiment/experiment.h"
#include "core/support/interrupt.h"

#include <QByteArrayList>

namespace lifebench {

/// Sealed journal lines of any version as current ones. Older lines lack their settings, and are taken as runs of
/// `experiment`, which was read from `settingsPath`.
///
/// A line of version 1 has a fingerprint, and stays as it is if no arm has that. One of the first release has only a
/// run's number, which an edit of the experiment's file gives to another run. So the first and the last run of each arm
/// are made again, and as many others as two seconds allow. Throws InputError if one comes out differently, and Error
/// if interrupted.
QByteArrayList migratedLines(const QByteArrayList& lines, const lab::Experiment& experiment,
                             const QString& settingsPath, const Interrupt& interrupt);

} // namespace lifebench
