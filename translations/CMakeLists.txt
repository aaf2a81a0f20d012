# English has a catalogue for its plural forms alone. ./dev translations refreshes them all.
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
qt_add_translations(lifebench_core TS_FILES ${catalogues} LRELEASE_OPTIONS -silent -nounfinished)
