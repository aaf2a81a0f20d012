<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
