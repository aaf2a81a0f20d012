<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>lifebench::FileCommands</name>
    <message numerus="yes">
        <source>%Ln run(s) ended without being saved, and would be lost.</source>
        <translation>
            <numerusform>%Ln run ended without being saved, and would be lost.</numerusform>
            <numerusform>%Ln runs ended without being saved, and would be lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::FilmDialog</name>
    <message numerus="yes">
        <source>%Ln frame(s), playing for %L1 s.</source>
        <translation>
            <numerusform>%Ln frame, playing for %L1 s.</numerusform>
            <numerusform>%Ln frames, playing for %L1 s.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::Recovery</name>
    <message numerus="yes">
        <source>%Ln more will follow. Where two runs are of one model, Undo leads back from the later to the earlier.</source>
        <translation>
            <numerusform>%Ln more will follow. Where two runs are of one model, Undo leads back from the later to the earlier.</numerusform>
            <numerusform>%Ln more will follow. Where two runs are of one model, Undo leads back from the later to the earlier.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::ecosystem::EcosystemView</name>
    <message numerus="yes">
        <source>%Ln organism(s)</source>
        <translation>
            <numerusform>%Ln organism</numerusform>
            <numerusform>%Ln organisms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::floys::FloysView</name>
    <message numerus="yes">
        <source>%Ln local(s)</source>
        <translation>
            <numerusform>%Ln local</numerusform>
            <numerusform>%Ln locals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln stranger(s)</source>
        <translation>
            <numerusform>%Ln stranger</numerusform>
            <numerusform>%Ln strangers</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::lab::CompareWindow</name>
    <message numerus="yes">
        <source>%Ln arm(s) below no longer match the form, starting with %1.</source>
        <translation>
            <numerusform>%Ln arm below no longer matches the form: %1.</numerusform>
            <numerusform>%Ln arms below no longer match the form, starting with %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::lab::Panels</name>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lifebench::particles::ParticlesView</name>
    <message numerus="yes">
        <source>%Ln particle(s)</source>
        <translation>
            <numerusform>%Ln particle</numerusform>
            <numerusform>%Ln particles</numerusform>
        </translation>
    </message>
</context>
</TS>
