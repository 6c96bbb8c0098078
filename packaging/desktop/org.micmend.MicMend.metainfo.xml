<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.micmend.MicMend</id>
  <name>MicMend</name>
  <summary>Find and recover failed microphone channels</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      MicMend opens multi-channel recordings, finds microphones that have failed, recovers their channels from the
      others, and shows what that does to a scene classifier. Its bundled models were trained on a simulated home.
    </p>
  </description>
  <launchable type="desktop-id">org.micmend.MicMend.desktop</launchable>
  <provides>
    <binary>micmend</binary>
    <binary>micmend-cli</binary>
    <mediatype>application/x-micmend-workspace</mediatype>
    <mediatype>application/x-micmend-study</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
