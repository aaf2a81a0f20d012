#pragma once

#include <QString>

namespace lifebench {

/// What a file must hold before any text of latexText.
QString latexTextPreamble();

/// Text that stays text, and that pdfLaTeX compiles with no package, whatever its characters.
QString latexText(const QString& text);

} // namespace lifebench
