<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-paperdoll-project">
    <comment>Paperdoll project</comment>
    <sub-class-of type="application/json"/>
    <icon name="paperdoll-studio"/>
    <!-- Printer descriptions also end in .ppd, so the usual name and the first field decide. -->
    <glob pattern="character.ppd" weight="80"/>
    <glob pattern="*.ppd"/>
    <magic priority="60">
      <match type="string" offset="0:64" value="&quot;format_version&quot;"/>
    </magic>
  </mime-type>
</mime-info>
