// A Pi's 40-pin header for a kernel that has none: a GPIO chip with interrupts, and I2C bus 1.
// The far end of every wire is /dev/header. wires.py describes the messages.

#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/poll.h>

#define PINS 28
#define SCREEN 0x3c

static DEFINE_KFIFO(outbox, u8, 1 << 18);
static DEFINE_SPINLOCK(outbox_lock);
static DECLARE_WAIT_QUEUE_HEAD(has_mail);
static DECLARE_COMPLETION(answered);
static DECLARE_BITMAP(outputs, PINS);
static DECLARE_BITMAP(low, PINS);
static DECLARE_BITMAP(spiked, PINS);
static struct delayed_work releases[PINS];
static struct gpio_chip chip;
static u8 answer;

static void tell(u8 kind, u8 where, const u8 *data, u16 length)
{
	u8 head[] = { kind, where, length & 0xff, length >> 8 };
	unsigned long flags;

	spin_lock_irqsave(&outbox_lock, flags);
	if (kfifo_avail(&outbox) >= sizeof(head) + length) {
		kfifo_in(&outbox, head, sizeof(head));
		kfifo_in(&outbox, data, length);
	}
	spin_unlock_irqrestore(&outbox_lock, flags);
	wake_up(&has_mail);
}

static int get(struct gpio_chip *gc, unsigned int pin)
{
	return !test_and_clear_bit(pin, spiked) && !test_bit(pin, low);
}

static int get_direction(struct gpio_chip *gc, unsigned int pin) { return !test_bit(pin, outputs); }
static int set_config(struct gpio_chip *gc, unsigned int pin, unsigned long config) { return 0; }

static void set(struct gpio_chip *gc, unsigned int pin, int value)
{
	u8 level = !!value;

	assign_bit(pin, low, !level);
	tell('O', pin, &level, 1);
}

static int make_input(struct gpio_chip *gc, unsigned int pin)
{
	if (test_and_clear_bit(pin, outputs))
		clear_bit(pin, low);
	return 0;
}

static int make_output(struct gpio_chip *gc, unsigned int pin, int value)
{
	set_bit(pin, outputs);
	set(gc, pin, value);
	return 0;
}

static void drive(unsigned int pin, bool to_ground)
{
	assign_bit(pin, low, to_ground);
	generic_handle_domain_irq_safe(chip.irq.domain, pin);
}

static void release(struct work_struct *work) { drive(to_delayed_work(work) - releases, false); }
static void ignore(struct irq_data *data) {}
static int any_type(struct irq_data *data, unsigned int type) { return 0; }

static const struct irq_chip interrupts = {
	.name = "header", .irq_mask = ignore, .irq_unmask = ignore, .irq_set_type = any_type,
	.flags = IRQCHIP_IMMUTABLE,
};

static struct gpio_chip chip = {
	.label = "pinctrl-bcm2711", .owner = THIS_MODULE, .base = -1, .ngpio = PINS,
	.get = get, .set = set, .get_direction = get_direction, .set_config = set_config,
	.direction_input = make_input, .direction_output = make_output,
	.irq = { .handler = handle_simple_irq, .default_type = IRQ_TYPE_NONE },
};

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	struct i2c_msg *message;

	for (message = messages; message < messages + count; message++) {
		if (message->addr != SCREEN)
			return -EREMOTEIO;
		if (!(message->flags & I2C_M_RD)) {
			tell('W', message->addr, message->buf, message->len);
			continue;
		}
		reinit_completion(&answered);
		tell('R', message->addr, NULL, 0);
		if (!wait_for_completion_timeout(&answered, 2 * HZ))
			return -ETIMEDOUT;
		memset(message->buf, answer, message->len);
	}
	return count;
}

static u32 abilities(struct i2c_adapter *adapter) { return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL; }
static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = abilities };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .name = "header", .nr = 1, .algo = &algorithm };

static ssize_t read_mail(struct file *file, char __user *to, size_t most, loff_t *at)
{
	unsigned int copied;

	if (wait_event_interruptible(has_mail, !kfifo_is_empty(&outbox)))
		return -ERESTARTSYS;
	return kfifo_to_user(&outbox, to, most, &copied) ?: copied;
}

static __poll_t poll_mail(struct file *file, poll_table *table)
{
	poll_wait(file, &has_mail, table);
	return EPOLLOUT | (kfifo_is_empty(&outbox) ? 0 : EPOLLIN);
}

static ssize_t obey(struct file *file, const char __user *from, size_t length, loff_t *at)
{
	struct { u8 kind, value; u16 milliseconds; } order;

	if (length < sizeof(order) || copy_from_user(&order, from, sizeof(order)))
		return -EINVAL;
	if (order.kind == 'A') {
		answer = order.value;
		complete(&answered);
	} else if (order.value < PINS && order.milliseconds) {
		drive(order.value, true);
		schedule_delayed_work(&releases[order.value], msecs_to_jiffies(order.milliseconds));
	} else if (order.value < PINS) {
		// The worst kind of spike: the kernel sees it low, and never hears of its end.
		set_bit(order.value, spiked);
		drive(order.value, false);
	}
	return sizeof(order);
}

static const struct file_operations operations = {
	.owner = THIS_MODULE, .read = read_mail, .write = obey, .poll = poll_mail,
};
static struct miscdevice wires = { .minor = MISC_DYNAMIC_MINOR, .name = "header", .fops = &operations };

static int __init plug_in(void)
{
	int pin;

	for (pin = 0; pin < PINS; pin++)
		INIT_DELAYED_WORK(&releases[pin], release);
	gpio_irq_chip_set_chip(&chip.irq, &interrupts);
	return gpiochip_add_data(&chip, NULL) ?: i2c_add_numbered_adapter(&bus) ?: misc_register(&wires);
}

module_init(plug_in);
MODULE_LICENSE("GPL");
