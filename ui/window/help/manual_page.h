#pragma once

#include <QTextBrowser>

namespace lifebench {

/// Shows a Markdown page as a repository's site would: links reach headings, and pictures fit the width.
class ManualPage : public QTextBrowser {
public:
    ManualPage();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();
};

} // namespace lifebench
