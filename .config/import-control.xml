<?xml version="1.0"?>
<!DOCTYPE import-control PUBLIC "-//Checkstyle//DTD ImportControl Configuration 1.4//EN"
    "https://checkstyle.org/dtds/import_control_1_4.dtd">
<!-- Each package imports only from those listed before it. The first rule that matches decides, innermost first. -->
<import-control pkg="minirenju">
  <allow pkg="java"/>
  <allow pkg="org.jspecify.annotations"/>
  <allow pkg="minirenju.text"/>
  <allow pkg="minirenju.threads"/>

  <subpackage name="text">
    <allow pkg="org.apache.commons.io"/>
    <subpackage name="table">
      <allow pkg="com.google.gson"/>
      <allow pkg="de.siegmar.fastcsv"/>
    </subpackage>
  </subpackage>
  <subpackage name="threads"/>
  <subpackage name="board"/>
  <subpackage name="rules">
    <allow pkg="minirenju.board"/>
  </subpackage>
  <subpackage name="game">
    <allow pkg="minirenju\.(board|rules)" regex="true"/>
  </subpackage>
  <subpackage name="search">
    <allow pkg="minirenju\.(board|rules|game)" regex="true"/>
    <allow class="minirenju\.search\.[A-Z].*" regex="true"/>
    <subpackage name="model">
      <allow pkg="minirenju.search.model"/>
    </subpackage>
    <subpackage name="solver">
      <allow pkg="minirenju\.search\.(model|solver)" regex="true"/>
    </subpackage>
    <subpackage name="engine">
      <allow pkg="minirenju\.search\.(model|engine)" regex="true"/>
    </subpackage>
  </subpackage>
  <subpackage name="analysis">
    <allow pkg="minirenju\.(board|rules|game|search)" regex="true"/>
  </subpackage>

  <!-- From here on, analysis is the only door to the model, the solver and the engine. -->
  <subpackage name="player">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player)" regex="true"/>
  </subpackage>
  <subpackage name="coach">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|coach)" regex="true"/>
  </subpackage>
  <subpackage name="record">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|coach|record)" regex="true"/>
    <allow pkg="org.apache.commons.io"/>
    <allow pkg="org.mozilla.universalchardet"/>
  </subpackage>
  <subpackage name="guest">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|coach|record|guest)" regex="true"/>
    <allow pkg="javax.tools"/>
    <allow pkg="org.apache.commons.io"/>
  </subpackage>
  <subpackage name="match">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|coach|record|guest|match)" regex="true"/>
  </subpackage>
  <subpackage name="check">
    <allow pkg="minirenju\.(board|rules|game|guest\.process|check)" regex="true"/>
  </subpackage>
  <subpackage name="session">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|coach|record|session)" regex="true"/>
  </subpackage>
  <subpackage name="console">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|player|coach|record|session|console)" regex="true"/>
  </subpackage>
  <subpackage name="terminal">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju\.(board|rules|game|search|analysis|coach|record|session|console|terminal)" regex="true"/>
    <allow pkg="org.jline"/>
  </subpackage>
  <subpackage name="cli">
    <disallow pkg="minirenju\.search\.(model|solver|engine)" regex="true"/>
    <allow pkg="minirenju"/>
    <allow pkg="org.apache.commons.cli"/>
    <allow pkg="com.google.gson"/>
    <subpackage name="dev.training">
      <allow class="minirenju.search.engine.Training"/>
      <allow pkg="minirenju.search.model"/>
    </subpackage>
  </subpackage>
</import-control>
