<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Each package imports only from those listed before it. -->
<import-control pkg="minirenju">
  <allow pkg="java"/>
  <allow pkg="org.jspecify.annotations"/>
  <allow pkg="minirenju.text"/>

  <subpackage name="text"/>
  <subpackage name="board"/>
  <subpackage name="rules">
    <allow pkg="minirenju.board"/>
  </subpackage>
  <subpackage name="game">
    <allow pkg="minirenju\.(board|rules)" regex="true"/>
  </subpackage>
  <subpackage name="search">
    <allow pkg="minirenju\.(board|rules|game)" regex="true"/>
    <allow pkg="minirenju.search" exact-match="true"/>
    <allow class="minirenju\.search\.[A-Z].*" regex="true"/>
    <subpackage name="solver">
      <allow pkg="minirenju.search.solver"/>
    </subpackage>
    <subpackage name="engine">
      <allow pkg="minirenju.search.engine"/>
    </subpackage>
  </subpackage>
  <subpackage name="player">
    <allow pkg="minirenju\.(board|rules|game|search|player)" regex="true"/>
  </subpackage>
  <subpackage name="process">
    <allow pkg="minirenju.player"/>
  </subpackage>
  <subpackage name="plugin">
    <allow pkg="minirenju\.(board|rules|game|search|player|process|plugin)" regex="true"/>
    <allow pkg="javax.tools"/>
  </subpackage>
  <subpackage name="record">
    <allow pkg="minirenju\.(board|rules|game|search|player|record)" regex="true"/>
  </subpackage>
  <subpackage name="gomocup">
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|process|plugin|record|gomocup)" regex="true"/>
  </subpackage>
  <subpackage name="match">
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|process|plugin|record|gomocup|match)" regex="true"/>
    <allow pkg="com.github.freva.asciitable"/>
    <allow pkg="com.google.gson"/>
    <allow pkg="de.siegmar.fastcsv"/>
  </subpackage>
  <subpackage name="console">
    <disallow pkg="minirenju\.(terminal|cli)" regex="true"/>
    <allow pkg="minirenju"/>
  </subpackage>
  <subpackage name="terminal">
    <disallow pkg="minirenju.cli"/>
    <allow pkg="minirenju"/>
    <allow pkg="org.jline"/>
  </subpackage>
  <subpackage name="cli">
    <allow pkg="minirenju"/>
    <allow pkg="picocli"/>
    <allow pkg="com.google.gson"/>
  </subpackage>
</import-control>
