// Stands in for libudev, so that Chromium lists a pseudo-terminal as a USB serial port.
// There is one device, whose property KEY is the variable UDEV_KEY. It is plugged in while the file
// at its DEVNAME is there, which must be alone in its folder.
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

/** An enumeration or a monitor. One that asks for another kind is not told of the device. */
struct query {
  int wants_other;
  int changes;
};

/** A device is only what has happened to it. */
static const char added[] = "add", removed[] = "remove";

const char *udev_device_get_property_value(void *device, const char *key) {
  char name[80];
  snprintf(name, sizeof name, "UDEV_%s", key);
  return getenv(name);
}

static const char *path(void) { return getenv("UDEV_DEVNAME"); }
static void *new_query(void) { return calloc(1, sizeof(struct query)); }

static int match(struct query *query, const char *subsystem) {
  query->wants_other = strcmp(subsystem, "tty");
  return 0;
}

void *udev_new(void) { return new_query(); }
void *udev_enumerate_new(void) { return new_query(); }
int udev_enumerate_add_match_subsystem(void *query, char *name) { return match(query, name); }

const void *udev_enumerate_get_list_entry(struct query *query) {
  return !query->wants_other && !access(path(), F_OK) ? added : NULL;
}

void *udev_monitor_new_from_netlink(void) {
  struct query *monitor = new_query();
  monitor->changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
  return monitor;
}

int udev_monitor_filter_add_match_subsystem_devtype(void *query, char *name) {
  return match(query, name);
}

int udev_monitor_get_fd(struct query *monitor) {
  if (!monitor->wants_other) {
    inotify_add_watch(monitor->changes, dirname(strdup(path())), IN_CREATE | IN_DELETE);
  }
  return monitor->changes;
}

/** Reads one event: a name of up to 15 letters is padded to 16. */
const void *udev_monitor_receive_device(struct query *monitor) {
  struct inotify_event event[2];
  if (read(monitor->changes, event, sizeof event) <= 0) return NULL;
  if (event->mask & IN_CREATE) return added;
  return event->mask & IN_DELETE ? removed : NULL;
}

const char *udev_device_get_action(const char *device) { return device; }

#define GIVES(name, value) \
  const void *udev_##name(void) { return value; }

GIVES(list_entry_get_name, "/sys/class/tty/ttyACM0")
GIVES(device_get_syspath, "/sys/class/tty/ttyACM0")
GIVES(device_get_subsystem, "tty")
GIVES(device_new_from_syspath, added)

// Chromium will not load the library without these.
GIVES(device_get_devnode, NULL)
GIVES(device_get_devtype, NULL)
GIVES(device_get_driver, NULL)
GIVES(device_get_parent, NULL)
GIVES(device_get_parent_with_subsystem_devtype, NULL)
GIVES(device_get_properties_list_entry, NULL)
GIVES(device_get_sysattr_value, NULL)
GIVES(device_get_sysname, NULL)
GIVES(device_new_from_devnum, NULL)
GIVES(device_new_from_subsystem_sysname, NULL)
GIVES(device_unref, NULL)
GIVES(enumerate_scan_devices, NULL)
GIVES(enumerate_unref, NULL)
GIVES(list_entry_get_next, NULL)
GIVES(monitor_enable_receiving, NULL)
GIVES(monitor_unref, NULL)
GIVES(unref, NULL)
