/**
 * Other people's Java. {@link minirenju.guest.plugin.PluginFiles} compiles and inspects it here, and runs none of it. A
 * {@link minirenju.guest.plugin.HostedPlugin} plays it in other JVMs, each of which runs a {@link
 * minirenju.guest.plugin.Host}.
 */
package minirenju.guest.plugin;
