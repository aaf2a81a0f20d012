<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
