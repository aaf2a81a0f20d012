#pragma once

class QWidget;

namespace lifebench {

/// Opens the manual, or raises it if it is open.
void showManual(QWidget& parent);

} // namespace lifebench
