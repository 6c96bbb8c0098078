<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-micmend-workspace">
    <comment>MicMend workspace</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mmwork"/>
  </mime-type>
  <mime-type type="application/x-micmend-study">
    <comment>MicMend study</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.mmstudy"/>
  </mime-type>
  <mime-type type="application/x-micmend-lesson">
    <comment>MicMend lesson</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mmlesson"/>
  </mime-type>
</mime-info>
